// An object's shape beyond its box: outlines, what is painted or built along them, and skeletons.
import {
  any,
  define,
  during,
  either,
  from,
  may,
  must,
  one,
  optional,
  some,
  times,
  type Attribute,
  type Place,
} from './build'
import { extras, leafExtras } from './extras'
import { curves } from './geometry'
import { laneType } from './lanes'
import { markColor, markWeight } from './marks'
import type { ElementSpec } from './types'
import {
  atS,
  atT,
  distance,
  extent,
  flag,
  integer,
  metres,
  natural,
  objectHeight,
  oneOf,
  positive,
  radians,
  worldPosition,
} from './values'

const onRoad = (attribute: typeof may): Attribute[] => [
  atS(attribute),
  atT(attribute),
  attribute('dz', metres, 'Its height above the reference line.'),
]
const inObject = (attribute: typeof may): Attribute[] => [
  attribute('u', metres, "Its place ahead of the object's origin."),
  attribute('v', metres, "Its place to the left of the object's origin."),
  attribute('z', metres, "Its height above the object's origin."),
]

const cornerTail = [
  must('height', objectHeight, 'How tall the object is at this corner.'),
  may('id', natural, 'A number by which markings and borders name this corner.', { in: '5+', required: '5' }),
]

const corner = (name: string, revisions: string, help: string, position: Attribute[]): ElementSpec =>
  define(name, help, { in: revisions, attributes: [...position, ...cornerTail], children: leafExtras() })

const IN_OBJECT = "A corner of the outline, in the object's own frame."
const cornerRoad = corner('cornerRoad', '1+', 'A corner of the outline, in road coordinates.', onRoad(must))
const cornerLocal = corner('cornerLocal', '3+', IN_OBJECT, inObject(must))
const cornerRelative = corner('cornerRelative', '1-2', IN_OBJECT, inObject(must))
const cornerInertial = corner('cornerInertial', '1-2', 'A corner of the outline, in world coordinates.', worldPosition)

const curveLocal = define('curveLocal', "A straight or curved edge of the outline, in the object's own frame.", {
  in: '9+',
  attributes: [
    ...inObject(must),
    must('hdg', radians, 'The heading at its start, counter-clockwise from u.'),
    must('length', positive, 'Its length along the curve.'),
    ...cornerTail,
  ],
  children: [either(...Object.values(curves([])).map(one))],
})

const cornerReference = define('cornerReference', 'A corner of the outline that the parent runs through.', {
  attributes: [must('id', natural, "That corner's id.")],
  children: leafExtras(),
})
const corners = [from({ 5: times(2, Infinity, cornerReference), 6: any(cornerReference) }), ...extras()]

export const boxSide = oneOf(['left', 'right', 'front', 'rear'])

const marking = define('marking', 'Paint along one side of the object, or from corner to corner.', {
  attributes: [
    may('side', boxSide, "The side of the object's box that is painted.", { required: '5' }),
    must('color', markColor, "The paint's colour; standard is white."),
    may('width', extent, "The line's width."),
    must('lineLength', extent, 'The length of each dash.'),
    must('spaceLength', distance, 'The gap between dashes; 0 gives a solid line.'),
    must('startOffset', metres, "How far from the side's start the paint begins."),
    must('stopOffset', metres, "How far from the side's end the paint stops."),
    may('weight', markWeight, 'Whether the line is of ordinary width or bold.', { required: '5' }),
    may('zOffset', distance, 'How far the paint stands above the road.'),
  ],
  children: corners,
})

export const markings = define('markings', 'The paint that belongs to the object, as on a crossing or parking bay.', {
  in: '5+',
  children: [some(marking), ...extras()],
})

const border = define('border', 'An edging along an outline, such as the kerb of an island.', {
  attributes: [
    must('type', oneOf(['curb', 'concrete'], { '8+': ['paint'] }), 'What the edging is made of.'),
    must('width', distance, "The edging's width."),
    must('outlineId', natural, 'The id of the outline that it follows.'),
    may('useCompleteOutline', flag, 'Whether it goes all the way round, instead of through named corners.'),
  ],
  children: corners,
})

export const borders = define('borders', "The edgings along the object's outlines.", {
  in: '5+',
  children: [some(border), ...extras()],
})

// The schema of 1.4 offers the additions in place of corners, not beside them.
const cornersOrExtras = either(any(cornerRoad), any(cornerLocal), ...extras())
const twoOrMore = (element: ElementSpec): Place => times(2, Infinity, element)
const fill = oneOf(['asphalt', 'concrete', 'pavement', 'cobble', 'gravel', 'grass', 'soil'], { '8+': ['paint'] })

export const outline = define('outline', "A polygon that replaces the object's box.", {
  attributes: [
    during(
      '5+',
      may('id', natural, 'A number by which borders name this outline.', { required: '5' }),
      may('closed', flag, 'Whether the last corner joins the first.', { required: '5' }),
      may('fillType', fill, 'What covers the area inside.', { required: '5' }),
      may('outer', flag, "Whether it is the object's outside rather than a hole.", { required: '5', default: 'true' }),
      may('laneType', laneType, 'The kind of lane that the area inside counts as.', { required: '5' }),
    ),
  ],
  children: [
    any(cornerInertial),
    from({
      1: any(cornerRoad),
      4: cornersOrExtras,
      5: any(cornerRoad),
      6: either(any(cornerRoad), any(cornerLocal)),
      8: either(twoOrMore(cornerRoad), twoOrMore(cornerLocal), some(curveLocal)),
    }),
    any(cornerRelative),
    during('3 5', any(cornerLocal)),
    ...extras('1-3 5+'),
    during('9+', optional(markings)),
  ],
})

export const outlines = define('outlines', "The polygons that together replace the object's box.", {
  in: '5+',
  children: [some(outline), ...extras()],
})

const partId = { ...integer, min: 1 }
const vertex = (name: string, help: string, position: Attribute[]): Place =>
  twoOrMore(
    define(name, help, {
      attributes: [
        ...position,
        may('radius', metres, 'How thick the object is around this point.'),
        may('id', partId, 'A number for the point, unique in its polyline.'),
        may('intersectionPoint', flag, 'Whether the object meets the ground here.', { default: 'false' }),
      ],
      children: extras(),
    }),
  )

const polyline = define('polyline', 'One limb of the skeleton, such as a mast or an arm.', {
  attributes: [may('id', partId, 'A number for the polyline, unique in its object.')],
  children: [
    either(
      vertex('vertexRoad', 'A point of the limb, in road coordinates.', onRoad(may)),
      vertex('vertexLocal', "A point of the limb, in the object's own frame.", inObject(may)),
    ),
    ...extras(),
  ],
})

export const skeleton = define('skeleton', 'The shape of a slender object, as lines with a thickness.', {
  in: '8+',
  children: [some(polyline), ...extras()],
})
