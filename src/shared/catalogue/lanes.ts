import {
  any,
  define,
  during,
  either,
  from,
  may,
  mixed,
  must,
  one,
  optional,
  some,
  type Attribute,
  type Place,
  type Varying,
} from './build'
import { extras, leafExtras } from './extras'
import { roadMark } from './marks'
import type { ElementSpec, ValueSpec } from './types'
import {
  boolean,
  cubic,
  distance,
  flag,
  int32,
  integer,
  keyword,
  laneId,
  lax,
  layer,
  metres,
  notNegative,
  number,
  oneOf,
  refine,
  sOffset,
  speedUnit,
  startS,
  text,
  uint32,
} from './values'

const SPECIAL = ['special1', 'special2', 'special3']
const MOTORWAY = ['mwyEntry', 'mwyExit']
const laneTypes = keyword(
  'driving sidewalk shoulder border biking parking median stop restricted none entry exit onRamp offRamp bidirectional tram rail roadWorks'.split(
    ' ',
  ),
  {
    '8+': ['walking', 'shared', 'slipLane'],
    '6+': ['curb'],
    '5+': ['connectingRamp', 'bus', 'taxi', 'HOV'],
    '1+': SPECIAL,
    '1-3 5+': MOTORWAY,
  },
)
export const laneType = from({
  1: uint32,
  2: laneTypes,
  6: refine(laneTypes, { deprecatedValues: MOTORWAY }),
  8: refine(laneTypes, {
    deprecatedValues: [...MOTORWAY, ...SPECIAL, 'sidewalk', 'bidirectional', 'bus', 'taxi', 'HOV', 'roadWorks'],
  }),
})

function linked(name: string, end: string): Place {
  const element = define(name, `The lane that this one joins at its section's ${end}, whichever way traffic runs.`, {
    attributes: [
      must('id', laneId, "That lane's id, in the adjacent section or road."),
      may('layer', lax('9+', layer), 'The layer that holds that lane.', { in: '9+' }),
    ],
    children: leafExtras('5+'),
  })
  return from({ 1: optional(element), 5: any(element) })
}

const link = define('link', 'The lanes before and after this one.', {
  children: [linked('predecessor', 'start'), linked('successor', 'end'), ...extras()],
})

const width = define('width', "The lane's width from here on, as a cubic.", {
  attributes: [sOffset, ...cubic('width', 'm')],
  children: leafExtras(),
})

const border = define('border', "The lane's outer edge as a t position, in place of a width.", {
  in: '4+',
  attributes: [sOffset, ...cubic("edge's t", 'm')],
  children: leafExtras(),
})

export const surfaceName = may('surface', text, "The surface's material, by the application's own names.", { in: '2+' })
export const friction = (attribute: typeof may): Attribute =>
  attribute('friction', notNegative(number), 'The coefficient of friction.')
export const roughness = may('roughness', notNegative(number), 'How rough it is, for sound and motion systems.')

const material = define('material', 'What the lane is paved with from here on.', {
  attributes: [
    sOffset,
    surfaceName,
    may('materialCode', uint32, "The surface's material, by the application's own numbers.", { in: '1' }),
    friction(must),
    roughness,
  ],
  children: leafExtras(),
})

const visibility = define('visibility', 'How far one can see from this lane.', {
  in: '1-5',
  attributes: [
    sOffset,
    ...Object.entries({ forward: 'ahead', back: 'behind', left: 'to the left', right: 'to the right' }).map(
      ([name, way]) => must(name, distance, `How far one can see ${way}.`),
    ),
  ],
  children: extras(),
})

export const limitUnit = may('unit', speedUnit, 'The unit of the limit.', { in: '4+', default: 'm/s' })

const speed = define('speed', "This lane's speed limit from here on, overriding the road's.", {
  attributes: [sOffset, must('max', notNegative(number), 'The highest speed allowed.'), limitUnit],
  children: leafExtras(),
})

const roadUser = keyword(['pedestrian', 'simulator', 'none'], {
  '1-4': ['autonomous traffic'],
  '5+': 'passengerCar bus truck trucks bicycle motorcycle taxi delivery emergency throughTraffic autonomousTraffic'.split(
    ' ',
  ),
  '8+': ['HOV'],
})

const restriction = define('restriction', 'One kind of road user that the rule is about.', {
  in: '8+',
  attributes: [may('type', roadUser, 'The kind of road user.')],
  children: extras(),
})

const access = define('access', 'Who may, or may not, use the lane from here on.', {
  attributes: [
    sOffset,
    may('rule', oneOf(['allow', 'deny']), 'Whether only the named users may enter, or all but them.', {
      in: '5+',
      required: '5',
    }),
    may('restriction', roadUser, 'The kind of road user that the rule is about.', {
      required: '5-7',
      deprecated: '8+',
    }),
  ],
  children: [any(restriction), ...leafExtras()],
})

const height = define('height', 'Raises the lane above the road, as for a pavement behind a kerb.', {
  in: '2+',
  attributes: [
    sOffset,
    must('inner', metres, 'The rise at the edge nearer the centre lane.'),
    must('outer', metres, 'The rise at the edge further from the centre lane.'),
  ],
  children: leafExtras(),
})

const rule = define('rule', 'A traffic rule for this lane that nothing else can express.', {
  in: '4+',
  attributes: [sOffset, must('value', text, 'The rule in words, such as "no stopping at any time".')],
  children: leafExtras(),
})

const widths = from({
  1: either(some(width), some(border)),
  5: mixed(some(width), some(border)),
  6: mixed(any(width), any(border)),
  8: either(any(width), any(border)),
})
const properties = [material, visibility, speed, access, height, rule].map(any)

const level = may(
  'level',
  from({ 1: uint32, 2: lax('2-3', boolean), 4: flag }),
  "Whether the lane stays flat instead of following the road's banking.",
  { default: 'false' },
)
const outerMark = roadMark('2+')

function side(name: string, help: string, ids: Varying<ValueSpec>, idHelp: string): ElementSpec {
  const lane = define('lane', 'One lane, for the length of its section.', {
    attributes: [
      must('id', from({ 1: int32, 5: ids }), idHelp),
      must('type', laneType, 'What the lane is for.'),
      level,
      during(
        '8+',
        may('direction', oneOf(['standard', 'reversed', 'both']), 'Whether traffic runs as usual for this side.', {
          default: 'standard',
        }),
        may('advisory', oneOf(['none', 'inner', 'outer', 'both']), 'Which neighbours may borrow this lane.', {
          default: 'none',
        }),
        may('roadWorks', flag, 'Whether the lane is being worked on.', { default: 'false' }),
        may('dynamicLaneType', flag, "Whether a scenario may change the lane's type.", { default: 'false' }),
        may('dynamicLaneDirection', flag, "Whether a scenario may change the lane's direction.", { default: 'false' }),
      ),
    ],
    children: [optional(link), widths, any(outerMark), ...properties, ...extras()],
  })
  return define(name, help, { children: [some(lane), ...extras()] })
}

const left = side('left', 'The lanes on the left, looking along s.', { ...integer, min: 1 }, 'Counts outward: 1, 2, 3.')
const right = side(
  'right',
  'The lanes on the right, looking along s.',
  { ...integer, max: -1 },
  'Counts outward: -1, -2, -3.',
)

const centerLane = define('lane', 'Lane 0, which has no width and carries the centre line.', {
  attributes: [
    must('id', from({ 1: int32, 5: { ...integer, min: 0, max: 0 } }), 'Always 0.'),
    may('type', laneType, 'Means nothing on a lane without width; usually none.', { required: '5-7' }),
    during('2+', level),
  ],
  // The schemas of 1.6 and 1.7 do not tell it from other lanes.
  children: [
    optional(link),
    during('6-7', widths),
    any(roadMark('3+')),
    ...properties.map((place) => during('6-7', place)),
    ...extras('1-7'),
  ],
})

const center = define('center', 'Holds lane 0, between the left and right lanes.', {
  children: [from({ 1: optional(centerLane), 5: some(centerLane), 8: one(centerLane) }), ...extras()],
})

const laneSection = define('laneSection', 'A stretch of road over which the set of lanes stays the same.', {
  attributes: [
    startS,
    may('singleSide', flag, 'Whether it redefines only the side that it holds.', { in: '4+', default: 'false' }),
    may('length', distance, 'How long a section of the temporary layer lasts.', { in: '9+' }),
  ],
  children: [
    optional(left),
    from({ 1: optional(center), 4: one(center), 5: optional(center), 6: one(center) }),
    optional(right),
    ...extras(),
  ],
})

const laneOffset = define('laneOffset', 'Shifts lane 0, and all lanes with it, to the left of the reference line.', {
  in: '3+',
  attributes: [startS, ...cubic('offset', 'm')],
  children: leafExtras(),
})

export const lanes = define('lanes', "The road's lanes, section by section.", {
  attributes: [
    may('layer', layer, 'Whether these are the lasting lanes or those of roadworks.', {
      in: '9+',
      default: 'permanent',
    }),
  ],
  children: [any(laneOffset), some(laneSection), ...extras('5+')],
})

function laneRange(name: string, revisions: string): ElementSpec {
  return define(name, 'Narrows the parent to a range of lanes; without one it applies to all.', {
    in: revisions,
    attributes: [
      must('fromLane', laneId, 'The lowest lane id of the range.'),
      must('toLane', laneId, 'The highest lane id of the range.'),
      may('layer', layer, 'The layer that holds those lanes.', { in: '9+' }),
    ],
    children: leafExtras(),
  })
}

const firstValidity = any(laneRange('laneValidity', '1'))
export const objectValidity = from({ 1: firstValidity, 2: any(laneRange('validity', '2+')) })
export const signalValidity = from({
  1: firstValidity,
  2: any(laneRange('Validity', '2')),
  3: any(laneRange('validity', '3+')),
})
