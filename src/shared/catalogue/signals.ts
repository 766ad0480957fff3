import { any, define, during, either, from, may, must, optional, some, type Attribute } from './build'
import { extras, leafExtras, leafExtrasWithLateInclude } from './extras'
import { signalValidity } from './lanes'
import { semantics } from './semantics'
import {
  anyUnit,
  atS,
  atT,
  code,
  country,
  distance,
  idOf,
  int32,
  label,
  lax,
  lifetime,
  metres,
  number,
  oneOf,
  orientation,
  ownId,
  radians,
  sequence,
  text,
  worldPosition,
  yesOrNo,
} from './values'

const dependency = define('dependency', 'Ties this signal to another that it governs or qualifies.', {
  attributes: [
    must('id', idOf('signal'), 'The other signal.'),
    may('type', code, "The kind of tie, by the application's own names."),
  ],
  children: leafExtras(),
})

const reference = define('reference', 'Ties this signal to a signal or object, such as a light to its stop line.', {
  in: '5+',
  attributes: [
    must('elementType', oneOf(['signal', 'object']), 'Whether the other is a signal or an object.'),
    must('elementId', idOf('signal'), 'The id of the other.', { refersBy: 'elementType' }),
    may('type', text, "The kind of tie, by the application's own names."),
  ],
  children: leafExtras(),
})

const ties = [signalValidity, any(dependency), any(reference)]

const tilt = during(
  '4+',
  may('pitch', radians, 'Its tilt from the horizontal; positive is nose down.'),
  may('roll', radians, 'Its sideways tilt from the horizontal.'),
)
const zOffset = (attribute: typeof may): Attribute =>
  attribute('zOffset', metres, 'The height of its lower edge above the reference line.')
const hOffset = (attribute: typeof may): Attribute =>
  attribute('hOffset', radians, 'How far it is turned from facing its traffic, counter-clockwise.', { in: '4+' })

const positionRoad = define('positionRoad', 'Where the sign really stands, in the coordinates of some road.', {
  in: '5+',
  deprecatedSince: 8,
  attributes: [
    must('roadId', idOf('road'), 'The road that it stands by.'),
    atS(must),
    atT(must),
    zOffset(must),
    hOffset(must),
    tilt,
  ],
  children: leafExtras(),
})

const positionInertial = define('positionInertial', 'Where the sign really stands, in world coordinates.', {
  in: '5+',
  deprecatedSince: 8,
  attributes: [...worldPosition, must('hdg', radians, 'Its heading, counter-clockwise from east.'), tilt],
  children: leafExtras(),
})

const signCode = from({ 1: int32, 4: text })
const facing = must('orientation', orientation, 'The traffic that it addresses: + along s, - against s, none for both.')

/** What signals and the signs on a board have in common, around the attributes that place them. */
const face = (place: Attribute[]): Attribute[] => [
  ownId('signal'),
  label('signal'),
  ...place,
  facing,
  must('type', signCode, "Its number in the country's list of signs; -1 or none if it has none."),
  must('subtype', signCode, "Its variant in the country's list of signs; -1 or none if it has none."),
  may('country', country, 'The country whose list of signs the type comes from.'),
  may('value', number, 'The figure that it shows, such as a speed.'),
  may('unit', anyUnit, 'The unit of that figure.', { in: '4+' }),
  must('dynamic', yesOrNo, 'Whether it changes, as a traffic light does.'),
  may('text', text, 'The words that it shows, such as a place name.', { in: '4+' }),
  may('height', distance, 'How tall it is, from its lower edge.', { in: '4+', required: '5' }),
  may('width', distance, 'How wide it is.', { in: '4+', required: '5' }),
  may('length', distance, 'How deep it is, front to back.', { in: '8+' }),
  hOffset(may),
  tilt,
  may('countryRevision', text, "The year of the country's list of signs.", { in: '5+' }),
  ...lifetime('signal'),
]
const faceChildren = [
  ...ties,
  either(optional(positionRoad), optional(positionInertial)),
  ...extras(),
  optional(semantics),
]

const onBoard = [
  may('v', metres, "Its place sideways from the parent's origin."),
  may('z', metres, "Its height above the parent's origin."),
]

const sign = define('sign', 'One sign on the board.', { attributes: face(onBoard), children: faceChildren })

const staticBoard = define('staticBoard', 'A board that carries several fixed signs.', {
  in: '8+',
  children: [...ties, ...extras(), any(sign)],
})

const displayArea = define('displayArea', 'A part of the board where one sign can be shown.', {
  attributes: [
    may('index', int32, 'Its number on the board.'),
    ...onBoard,
    may('width', lax('8+', metres), "The area's width."),
    may('height', lax('8+', metres), "The area's height."),
  ],
  children: extras(),
})

const DISPLAYS = [
  'LED',
  'monochromGraphic',
  'simpleMatrix',
  'rotatingPrismHorizontal',
  'rotatingPrismVertical',
  'other',
]

const vmsBoard = define('vmsBoard', 'A board whose message can be changed.', {
  in: '8+',
  attributes: [
    may('displayType', oneOf(DISPLAYS), 'How it shows its message.'),
    may('displayWidth', metres, "The display's width."),
    may('displayHeight', metres, "The display's height."),
    ...onBoard,
  ],
  children: [...ties, ...extras(), any(displayArea)],
})

const signal = define('signal', 'A traffic sign, a traffic light, or a marking that rules traffic.', {
  attributes: face([atS, atT, zOffset].map((attribute) => from({ 1: attribute(must), 8: attribute(may) }))),
  children: [...faceChildren, any(staticBoard), any(vmsBoard)],
})

const signalReference = define(
  'signalReference',
  'Makes a signal of another road apply here too; it is no second sign.',
  {
    attributes: [must('id', idOf('signal'), 'The signal that is meant.'), atS(must), atT(must), during('3+', facing)],
    children: [signalValidity, ...extras()],
  },
)

export const signals = define('signals', 'The signs and lights that apply to this road.', {
  children: [any(signal), any(signalReference), ...extras()],
})

const CONTROLLED = 'A signal that switches with the others of this controller.'

const control = define('control', 'Puts one signal under the controller.', {
  attributes: [
    must('signalId', idOf('signal'), CONTROLLED, { in: '3+' }),
    may('signalID', idOf('signal'), CONTROLLED, { in: '1-2' }),
    may('type', code, "The kind of control, by the application's own names."),
  ],
  children: leafExtrasWithLateInclude,
})

export const controller = define('controller', 'A group of signals that always show the same state.', {
  attributes: [
    during('3+', ownId('controller')),
    may('ID', code, 'Names this controller; no other may share it.', { in: '1-2' }),
    label('controller'),
    may('sequence', sequence, 'Its rank among controllers of the same level.', { in: '3+' }),
  ],
  children: [some(control), ...extras()],
})

const vmsBoardReference = define('vmsBoardReference', 'Puts one changeable board in the group.', {
  attributes: [
    may('signalId', idOf('signal'), 'The signal that holds the board.'),
    may('vmsIndex', int32, "Which of that signal's boards is meant."),
    may('groupIndex', int32, "The board's number in this group."),
  ],
  children: extras(),
})

export const vmsGroup = define('vmsGroup', 'Changeable boards that are switched together, as on one gantry.', {
  in: '8+',
  attributes: [may('id', text, 'Names this group; no other may share it.')],
  children: [some(vmsBoardReference), ...extras()],
})
