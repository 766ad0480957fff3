import { any, define, during, from, may, must, one, optional, some } from './build'
import { extras } from './extras'
import { junction, junctionGroup } from './junction'
import { station } from './railroad'
import { road, roadType } from './road'
import { semantics } from './semantics'
import { controller, vmsGroup } from './signals'
import type { ValueSpec } from './types'
import { integer, label, metres, natural, number, oneOf, radians, text, uint32 } from './values'

const geoReference = define('geoReference', "A PROJ string that places the map's x and y on the Earth.", {
  in: '4+',
  text,
  children: extras('5-7'),
})

const offset = define(
  'offset',
  'A turn and then a shift that bring the map into the coordinates of its geoReference.',
  {
    in: '5+',
    attributes: [
      ...['x', 'y', 'z'].map((axis) => must(axis, metres, `Is added to every ${axis}, after the turn.`)),
      must('hdg', radians, 'The turn about the origin, counter-clockwise.'),
    ],
    children: extras(),
  },
)

const license = define('license', 'The terms under which the map may be used.', {
  in: '8+',
  attributes: [
    may('name', text, "The licence's full name."),
    may('spdxid', text, "The licence's SPDX identifier, such as CC-BY-4.0."),
    may('resource', text, "The address of the licence's text."),
    may('text', text, "The licence's text itself."),
  ],
  children: extras(),
})

// Here and in vmsGroup the schemas also demand an abstract element, which no file can contain. It is left out.
const regulationChildren = [...extras(), optional(semantics)]

const roadRegulations = define(
  'roadRegulations',
  'The rules that hold on one kind of road unless a sign says otherwise.',
  {
    attributes: [may('type', roadType, 'The kind of road.')],
    children: regulationChildren,
  },
)

const signalRegulations = define('signalRegulations', 'The rules that go with one kind of signal throughout the map.', {
  attributes: [may('type', text, "The signals' type."), may('subtype', text, "The signals' subtype.")],
  children: regulationChildren,
})

const defaultRegulations = define('defaultRegulations', 'Traffic rules that hold without being signposted.', {
  in: '8+',
  children: [any(roadRegulations), any(signalRegulations), ...extras()],
})

const uint16: ValueSpec = { ...natural, max: 2 ** 16 - 1 }
const exactly = (value: number): ValueSpec => ({ ...integer, min: value, max: value })
const twoDecimals: ValueSpec = {
  ...number,
  format: { pattern: /^\s*\d\.\d\d\s*$/, description: 'one digit with two decimals, such as 1.00' },
}

const header = define('header', 'Facts about the whole map, first of all the revision that it is written in.', {
  attributes: [
    must('revMajor', from({ 1: uint16, 5: exactly(1) }), "The first number of the format's revision: always 1."),
    must(
      'revMinor',
      from({ 1: uint16, 5: exactly(5), 6: integer }),
      "The second number of the format's revision: 8 for 1.8.",
    ),
    label('map'),
    may('version', from({ 1: number, 5: twoDecimals, 6: text }), "The map's own version, not the format's."),
    may('date', text, 'When the map was made, best in ISO 8601 form.'),
    may('vendor', text, 'Who made the map.', { in: '3+' }),
    may('north', metres, "The map's greatest y."),
    may('south', metres, "The map's least y."),
    may('east', metres, "The map's greatest x."),
    may('west', metres, "The map's least x."),
    during(
      '1',
      may('maxRoad', uint32, 'The highest road id in use.'),
      may('maxJunc', uint32, 'The highest junction id in use.'),
      may('maxPrg', uint32, 'The highest signal program id in use.'),
    ),
  ],
  children: [optional(geoReference), optional(offset), optional(license), ...extras(), optional(defaultRegulations)],
})

export const openDrive = define('OpenDRIVE', 'The whole map: a header, then its roads, controllers and junctions.', {
  attributes: [
    may('xmlns', oneOf(['www.vires.com']), 'The namespace, which only 1.1 and 1.2 have.', {
      in: '1-2',
      required: '1-2',
    }),
  ],
  children: [
    one(header),
    some(road),
    any(controller),
    any(junction),
    any(junctionGroup),
    any(station),
    ...extras('5+'),
    any(vmsGroup),
  ],
})
