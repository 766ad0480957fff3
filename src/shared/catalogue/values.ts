// Kinds of value, and attributes, that several areas share.
import { from, holds, may, must, resolve, type Attribute, type Revisions, type Varying } from './build'
import type { IdKind, Resolve, ValueSpec } from './types'

type Value = Varying<ValueSpec>

export function refine(value: Value, more: Partial<ValueSpec>, revisions: Revisions = '1+'): Resolve<ValueSpec> {
  return (revision) => ({ ...resolve(value, revision), ...(holds(revisions, revision) && more) })
}

/** In these revisions the schema takes any text. */
export const lax = (revisions: Revisions, value: Value): Value => refine(value, { lax: true }, revisions)

/** An enum. Values that are listed under revisions exist only in those. */
export function oneOf(values: string[], more: Record<Revisions, string[]> = {}): Resolve<ValueSpec> {
  return (revision) => ({
    type: 'enum',
    values: [
      ...values,
      ...Object.entries(more).flatMap(([revisions, words]) => (holds(revisions, revision) ? words : [])),
    ],
  })
}

/** An enum that the schemas spell out from 1.4. */
export const keyword = (values: string[], more?: Record<Revisions, string[]>): Value => lax('1-3', oneOf(values, more))

export const text: ValueSpec = { type: 'text' }
export const number: ValueSpec = { type: 'number' }
export const metres: ValueSpec = { type: 'number', unit: 'm' }
export const radians: ValueSpec = { type: 'number', unit: 'rad' }
export const curvature: ValueSpec = { type: 'number', unit: '1/m' }
export const integer: ValueSpec = { type: 'integer' }
export const natural: ValueSpec = { type: 'integer', min: 0 }
export const int32: ValueSpec = { type: 'integer', min: -(2 ** 31), max: 2 ** 31 - 1 }
export const uint32: ValueSpec = { type: 'integer', min: 0, max: 2 ** 32 - 1 }
export const flag: ValueSpec = { type: 'enum', values: ['true', 'false'] }
/** Unlike a flag, it may also be spelt 1 or 0. */
export const boolean: ValueSpec = { ...flag, type: 'boolean' }

export const notNegative = (value: Value, revisions: Revisions = '5+'): Value => refine(value, { min: 0 }, revisions)
export const distance = notNegative(metres)
export const positive: ValueSpec = { ...metres, above: 0 }
/** A length that may be zero until 1.6, whose schema lost the type altogether. */
export const extent = from({ 1: distance, 6: lax('6', distance), 7: positive })
export const objectHeight = notNegative(metres, '7+')

/** Ids and codes were numbers in 1.1. */
export const code = from({ 1: uint32, 2: text })
export const idOf = (kind: IdKind): Value => refine(code, { refersTo: kind })
export const laneId = refine(from({ 1: int32, 5: integer }), { refersTo: 'lane' })
export const sequence = from({ 1: int32, 5: natural })

export const contactPoint = keyword(['start', 'end'])
export const sDirection = oneOf(['+', '-'])
export const orientation = keyword(['+', '-', 'none'])
export const layer = oneOf(['permanent', 'temporary'])
export const yesOrNo = keyword(['yes', 'no'])

const SPEED_UNITS = ['km/h', 'm/s', 'mph']
export const LENGTH_UNITS = ['m', 'km', 'ft', 'mile']
export const anyUnit = oneOf([...SPEED_UNITS, ...LENGTH_UNITS, 'kg', 't', '%'])
export const speedUnit = from({ 4: anyUnit, 5: oneOf(SPEED_UNITS) })

const COUNTRY_NAMES = 'OpenDRIVE|Austria|Brazil|China|France|Germany|Italy|Switzerland|USA'
const countryCode = (letters: string, description: string): ValueSpec => ({
  type: 'text',
  format: { pattern: new RegExp(`^([A-Z]{${letters}}|${COUNTRY_NAMES})$`), description },
})
export const country = from({
  1: text,
  5: countryCode('3', 'a three-letter country code such as DEU, or OpenDRIVE'),
  6: countryCode('2,3', 'a code of two or three capitals such as DE, or OpenDRIVE'),
})

export const label = (thing: string): Attribute => may('name', text, `A name for the ${thing}, for people to read.`)
export const ownId = (thing: string): Attribute =>
  must('id', code, `Names this ${thing}; no other ${thing} may share it.`)
export const startS = must(
  's',
  distance,
  'Where it begins, measured along the reference line from the start of the road.',
)
export const sOffset = must('sOffset', distance, 'Where it begins, measured from the start of the lane section.')

/** The coefficients of a + b·x + c·x² + d·x³. */
export function cubic(quantity: string, unit: string, x = 'ds', attribute = must): Attribute[] {
  return [
    attribute('a', { ...number, unit }, `The ${quantity} where ${x} is 0.`),
    attribute(
      'b',
      { ...number, unit: `${unit}/m` },
      `The linear term: how much the ${quantity} grows per metre where ${x} is 0.`,
    ),
    attribute('c', { ...number, unit: `${unit}/m²` }, `The quadratic term of the ${quantity}, multiplied by ${x}².`),
    attribute('d', { ...number, unit: `${unit}/m³` }, `The cubic term of the ${quantity}, multiplied by ${x}³.`),
  ]
}

export const worldPosition = [
  must('x', metres, 'World x, towards the east.'),
  must('y', metres, 'World y, towards the north.'),
  must('z', metres, 'World z, upwards.'),
]

export const lifetime = (thing: string): Attribute[] => [
  may('temporary', boolean, `Whether the ${thing} stands only for a while, as at roadworks.`, { in: '9+' }),
  may('invalidated', boolean, `Whether the ${thing} is out of force, such as by being crossed out.`, { in: '9+' }),
]

export const atS = (attribute: typeof may): Attribute => attribute('s', distance, 'Its place along the road.')
export const atT = (attribute: typeof may): Attribute =>
  attribute('t', metres, 'Its place across the road; positive is left.')
