import { any, define, during, from, may, must, one, optional, some, within, type Attribute, type Place } from './build'
import { extras, leafExtras, leafExtrasWithLateInclude } from './extras'
import { planView } from './geometry'
import { objects } from './objects'
import { surfaceOf } from './profiles'
import type { ElementSpec, Resolve, ValueSpec } from './types'
import {
  code,
  contactPoint,
  distance,
  idOf,
  int32,
  label,
  laneId,
  lax,
  layer,
  oneOf,
  orientation,
  ownId,
  positive,
  refine,
  sDirection,
  sequence,
  text,
} from './values'

const laneLink = define('laneLink', 'Leads one lane of the incoming road into one lane of the next.', {
  attributes: [
    must('from', laneId, 'The lane of the incoming road.'),
    must('to', laneId, 'The lane of the connecting or linked road.'),
    may('overlapZone', positive, 'How far two lanes of a direct junction share their room.', {
      in: '8+',
      default: '100',
    }),
    may('fromLayer', layer, 'The layer that holds the incoming lane.', { in: '9+' }),
    may('toLayer', layer, 'The layer that holds the lane led into.', { in: '9+' }),
  ],
  children: leafExtrasWithLateInclude,
})

const virtualEnd = (name: string, help: string): ElementSpec =>
  define(name, help, {
    in: '5+',
    attributes: [
      must('elementType', oneOf(['road']), 'Always road.'),
      must('elementId', idOf('road'), 'The road that is joined.'),
      must('elementS', from({ 5: positive, 7: distance }), 'Where on that road it joins.'),
      may('elementDir', sDirection, 'Which way along that road it joins: + along s, - against it.', {
        required: '5-7',
      }),
    ],
    children: leafExtras(),
  })

const virtualEnds = [
  virtualEnd('predecessor', 'Where a virtual connection comes from.'),
  virtualEnd('successor', 'Where a virtual connection leads.'),
]

/** Required in this variant, so optional where the variant is not known. */
const neededIn =
  (wanted: string, place: (element: ElementSpec) => Place, element: ElementSpec, otherwise: typeof place): Place =>
  (revision, variant) =>
    (variant === wanted ? place : otherwise)(element)(revision)

// A connection takes its junction's variant, except that one of type virtual in a virtual junction is topological.
const connection = define('connection', 'One way into the junction: from an incoming road onto the next road.', {
  variant: (type, junction) => (junction === 'virtual' && type === 'virtual' ? 'topological' : junction),
  attributes: [
    must('id', code, 'Names this connection within its junction.'),
    may('incomingRoad', idOf('road'), 'The road that traffic arrives on.', { required: '5' }),
    within(
      ['default', 'virtual', 'topological'],
      may('connectingRoad', idOf('road'), 'The road inside the junction that traffic goes on to.', { required: '5' }),
    ),
    within(
      ['direct'],
      may('linkedRoad', idOf('road'), 'The road that follows at once, in a direct junction.', { in: '7+' }),
    ),
    may(
      'contactPoint',
      lax('6', contactPoint),
      'The end of the connecting or linked road that touches the incoming road.',
      {
        required: '5',
      },
    ),
    within(
      ['virtual', 'topological'],
      may('type', oneOf(['default', 'virtual']), 'Whether a real road carries it, or it only says that a way exists.', {
        in: '5+',
        default: 'default',
      }),
    ),
    may('connectionMaster', text, 'The id of the connection that this one is subordinate to.', { in: '5' }),
  ],
  children: [
    ...virtualEnds.map((end) => during('5-7', optional(end))),
    any(laneLink),
    ...leafExtras(),
    ...virtualEnds.map((end) => during('8+', within(['topological'], neededIn('topological', one, end, optional)))),
  ],
})

const pathEnd = (name: string, end: string): Place =>
  one(
    define(name, `Joins the ${end} of the crossing road to a lane of the road there.`, {
      attributes: [
        may('s', distance, `Where on the road at the ${end} it joins.`),
        may('from', laneId, `The lane of the road at the ${end}.`),
        may('to', laneId, 'The lane of the crossing road.'),
      ],
      children: extras(),
    }),
  )

const crossPath = define('crossPath', 'A path for walkers or cyclists across the junction.', {
  in: '8+',
  attributes: [
    may('id', text, 'Names this path within its junction.'),
    may('crossingRoad', idOf('road'), 'The road that is the path.'),
    may('roadAtStart', idOf('road'), 'The road that the path starts from.'),
    may('roadAtEnd', idOf('road'), 'The road that the path ends at.'),
  ],
  children: [pathEnd('startLaneLink', 'start'), pathEnd('endLaneLink', 'end'), ...extras()],
})

const roadSection = define('roadSection', 'The stretch of a road on which other traffic crosses it.', {
  in: '8+',
  attributes: [
    may('id', text, 'Names this stretch within its junction.'),
    may('roadId', idOf('road'), 'The road that is crossed.'),
    may('sStart', distance, 'Where on that road the stretch begins.'),
    may('sEnd', distance, 'Where on that road the stretch ends.'),
  ],
  children: extras(),
})

const priority = define('priority', 'Gives one road of the junction the right of way over another.', {
  attributes: [
    may('high', idOf('road'), 'The road that goes first.', { required: '8+' }),
    may('low', idOf('road'), 'The road that gives way.', { required: '8+' }),
  ],
  children: leafExtras(),
})

const controller = define('controller', 'A group of signals that is timed with the others of this junction.', {
  attributes: [
    must('id', idOf('controller'), 'The controller that is meant.'),
    may('type', code, "The kind of control, by the application's own names."),
    may('sequence', sequence, "Its rank among this junction's controllers.", { in: '3+' }),
  ],
  children: leafExtras(),
})

const sOrEnd: ValueSpec = { ...positive, values: ['start', 'end'] }
const boundaryLane: Resolve<ValueSpec> = refine(int32, { refersTo: 'lane' })

const segment = define('segment', "A piece of the boundary: along a lane's outer edge, or across a road's end.", {
  variant: (type) => (type === 'lane' || type === 'joint' ? type : undefined),
  attributes: [
    may('type', oneOf(['lane', 'joint']), 'Whether it follows a lane or crosses a road.'),
    may('roadId', idOf('road'), 'The road that it follows or crosses.'),
    within(
      ['lane'],
      may('boundaryLane', boundaryLane, 'The lane whose outer edge it follows.'),
      may('sStart', sOrEnd, 'Where on the road it begins: an s, or start or end.'),
      may('sEnd', sOrEnd, 'Where on the road it ends: an s, or start or end.'),
    ),
    within(
      ['joint'],
      may('contactPoint', sOrEnd, 'The end of the road that it crosses.'),
      may('jointLaneStart', boundaryLane, 'The first lane that it crosses; without one it crosses all.'),
      may('jointLaneEnd', boundaryLane, 'The last lane that it crosses; without one it crosses all.'),
      may('transitionLength', distance, "How far the road's height takes to blend into the grid's.", { default: '0' }),
    ),
  ],
  children: extras(),
})

const boundary = define('boundary', "The junction's outer edge, as a closed counter-clockwise ring.", {
  children: [some(segment), ...extras()],
})

const heights = (name: string, where: string): Attribute => may(name, text, `${where}, in metres.`)

const gridRow = define('elevation', "One row of the grid, across the junction's reference line.", {
  attributes: [
    heights('center', 'The height on the reference line'),
    heights('left', 'The heights to the left, from inside outward, with spaces between'),
    heights('right', 'The heights to the right, from inside outward, with spaces between'),
  ],
  children: extras(),
})

const elevationGrid = define(
  'elevationGrid',
  "A square grid of heights that replaces the roads' inside the boundary.",
  {
    attributes: [
      may('sStart', lax('8+', distance), "Where on the junction's reference line the first row lies."),
      may('gridSpacing', lax('8+', positive), 'The step between rows, and between the points of a row.'),
    ],
    children: [any(gridRow), ...extras()],
  },
)

const junctionType = oneOf(['default', 'virtual'], { '7+': ['direct'], '8+': ['crossing'] })
const TYPES = ['default', 'virtual', 'direct', 'crossing']

export const junction = define('junction', 'A place where roads meet, with the ways that lead through it.', {
  // A misspelt type has no variant, so that it does not make all the content wrong as well.
  variant: (type = 'default') => (TYPES.includes(type) ? type : undefined),
  attributes: [
    ownId('junction'),
    label('junction'),
    may(
      'type',
      junctionType,
      'How the roads meet: by connecting roads, along an uncut road, directly, or by crossing.',
      {
        in: '5+',
        default: 'default',
      },
    ),
    during(
      '7+',
      within(
        ['virtual'],
        may('mainRoad', idOf('road'), 'The uncut road that a virtual junction branches from.'),
        may('sStart', distance, 'Where on the main road a virtual junction begins.'),
        may('sEnd', distance, 'Where on the main road a virtual junction ends.'),
        may(
          'orientation',
          orientation,
          'The traffic that a virtual junction serves: + along s, - against s, none for both.',
        ),
      ),
    ),
  ],
  children: [
    from({
      1: some(connection),
      8: within(['default', 'virtual', 'direct'], neededIn('direct', some, connection, any)),
    }),
    within(['crossing'], neededIn('crossing', some, roadSection, any)),
    within(['default', 'virtual'], any(crossPath)),
    any(priority),
    any(controller),
    optional(surfaceOf('junction')),
    during('8+', optional(planView)),
    during('8+', optional(objects)),
    during('8+', within(['default'], optional(boundary))),
    during('8+', within(['default'], optional(elevationGrid))),
    ...extras(),
  ],
})

const junctionReference = define('junctionReference', 'Puts one junction in the group.', {
  attributes: [must('junction', idOf('junction'), 'The junction that belongs to the group.')],
  children: leafExtras('5+'),
})

const groupType = oneOf(['roundabout', 'unknown'], { '8+': ['complexJunction', 'highwayInterchange'] })

export const junctionGroup = define('junctionGroup', 'Junctions that count as one for routing, such as a roundabout.', {
  in: '4+',
  attributes: [ownId('junction group'), label('group'), must('type', groupType, 'What the junctions form together.')],
  children: [some(junctionReference), ...extras()],
})
