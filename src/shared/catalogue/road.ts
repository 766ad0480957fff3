import { any, define, during, from, may, must, one, optional, times, type Place } from './build'
import { extras, leafExtras } from './extras'
import { planView } from './geometry'
import { lanes, limitUnit } from './lanes'
import { objects } from './objects'
import { elevationProfile, lateralProfile, surfaceOf } from './profiles'
import { railroad } from './railroad'
import { signals } from './signals'
import {
  contactPoint,
  country,
  distance,
  extent,
  idOf,
  int32,
  keyword,
  label,
  lax,
  natural,
  notNegative,
  number,
  oneOf,
  ownId,
  refine,
  sDirection,
  startS,
  text,
} from './values'

const linked = (name: string, end: string): Place =>
  optional(
    define(name, `The road or junction at this road's ${end}, whichever way traffic runs.`, {
      attributes: [
        may('elementType', lax('6', keyword(['road', 'junction'])), 'Whether a road or a junction lies there.', {
          required: '5',
        }),
        must('elementId', idOf('road'), 'The id of that road or junction.', { refersBy: 'elementType' }),
        may('contactPoint', lax('6', contactPoint), 'The end of the other road that touches; a junction has none.'),
        during(
          '5+',
          may('elementS', distance, 'Where on the other road it joins, if not at an end, in a virtual junction.'),
          may('elementDir', lax('6', sDirection), 'Which way along the other road it joins at elementS.'),
        ),
      ],
      children: leafExtras('5+'),
    }),
  )

const neighbor = define('neighbor', 'A road that runs alongside this one, such as the other carriageway.', {
  in: '1-5',
  attributes: [
    must('side', keyword(['left', 'right']), 'The side that it lies on.', { in: '2+' }),
    must('elementId', idOf('road'), 'The road alongside.'),
    must('direction', keyword(['same', 'opposite']), "Whether its s runs the same way as this road's."),
  ],
  children: extras('5'),
})

const link = define('link', 'What this road joins at each end.', {
  children: [
    linked('predecessor', 'start'),
    linked('successor', 'end'),
    from({ 1: optional(neighbor), 2: times(0, 2, neighbor) }),
    ...extras(),
  ],
})

const maxSpeed = refine(from({ 4: natural, 5: notNegative(number) }), { values: ['no limit', 'undefined'] })

const speed = define('speed', 'The speed limit for all lanes that have none of their own.', {
  in: '4+',
  attributes: [must('max', maxSpeed, 'The highest speed allowed, or "no limit" or "undefined".'), limitUnit],
  children: leafExtras('5+'),
})

export const roadType = keyword(['town', 'rural', 'motorway', 'lowSpeed', 'pedestrian', 'bicycle', 'unknown'], {
  '5+': ['townExpressway', 'townArterial', 'townCollector', 'townLocal', 'townPrivate', 'townPlayStreet'],
})

const type = define('type', 'The kind of road from here on, which decides the traffic rules.', {
  attributes: [
    startS,
    must('type', roadType, 'The kind of road.'),
    may('country', country, 'The country whose rules apply.', { in: '5+' }),
  ],
  children: [optional(speed), ...extras()],
})

export const road = define(
  'road',
  'A stretch of road: one reference line, with the lanes and all else placed along it.',
  {
    attributes: [
      ownId('road'),
      label('road'),
      must('length', extent, "The reference line's length in plan: the sum of its segments."),
      must(
        'junction',
        refine(from({ 1: int32, 2: text }), { refersTo: 'junction' }),
        'The junction that it lies inside, or -1 for none.',
      ),
      may('rule', oneOf(['RHT', 'LHT']), 'Whether traffic keeps right or left.', { in: '5+', default: 'RHT' }),
    ],
    children: [
      optional(link),
      any(type),
      one(planView),
      optional(elevationProfile),
      optional(lateralProfile),
      from({ 1: one(lanes), 9: times(1, 2, lanes) }),
      optional(objects),
      optional(signals),
      optional(surfaceOf('road')),
      optional(railroad),
      ...extras('3+'),
    ],
  },
)
