// The values of tags, as people type them. One that makes no sense is as good as none.
import type { Speed } from '../../actions/records/speeds'
import { DEGREE } from '../../geometry/pose'
import { FORBIDDEN } from '../../xml/escape'
import type { Arrows } from '../streets/graph'

/** Of a list such as "2;3", the first counts. */
const firstOf = (value: string | undefined): string => value?.split(';', 1)[0]!.trim() ?? ''
const within = (value: number, least: number, most: number): number | undefined =>
  value >= least && value <= most ? value : undefined

export function wholeNumber(value: string | undefined, least: number, most: number): number | undefined {
  return /^[+-]?\d+$/.test(firstOf(value)) ? within(Number(firstOf(value)), least, most) : undefined
}

/** From metres, or from feet and inches. */
export function metres(value: string | undefined, least: number, most: number): number | undefined {
  const [, amount, unit, inches = 0] = /^(\d+(?:[.,]\d+)?) ?(m|ft|')? ?(?:(\d+)")?$/.exec(firstOf(value)) ?? []
  const number = Number(amount?.replace(',', '.'))
  const isFeet = unit && unit !== 'm'
  return within(isFeet ? Number((0.3048 * number + 0.0254 * Number(inches)).toFixed(2)) : number, least, most)
}

/** The limits that the commonest zones stand for. */
const ZONES = new Map<string, Speed>([
  ['walk', { max: 7, unit: 'km/h' }],
  ['DE:living_street', { max: 7, unit: 'km/h' }],
  ['DE:rural', { max: 100, unit: 'km/h' }],
  ['AT:rural', { max: 100, unit: 'km/h' }],
  ['RU:urban', { max: 60, unit: 'km/h' }],
  ['RU:rural', { max: 90, unit: 'km/h' }],
  ['GB:nsl_restricted', { max: 30, unit: 'mph' }],
  ['GB:nsl_single', { max: 60, unit: 'mph' }],
  ['GB:nsl_dual', { max: 70, unit: 'mph' }],
  ['GB:motorway', { max: 70, unit: 'mph' }],
  ...['DE', 'AT', 'CH', 'FR', 'IT', 'RO'].map((country): [string, Speed] => [
    `${country}:urban`,
    { max: 50, unit: 'km/h' },
  ]),
])

export function speedLimit(value: string | undefined): Speed | undefined {
  const [, amount, unit] = /^(?:[A-Z]{2}:(?:zone:?)?)?(\d+(?:\.\d+)?) ?(mph|km\/?h|kph)?$/i.exec(firstOf(value)) ?? []
  const max = within(Number(amount), 1, 300)
  return max ? { max, unit: unit?.toLowerCase() === 'mph' ? 'mph' : 'km/h' } : ZONES.get(firstOf(value))
}

const ARROWS = new Map(
  Object.entries({
    reverse: 180,
    sharp_left: 135,
    left: 90,
    slight_left: 30,
    slight_right: -30,
    right: -90,
    sharp_right: -135,
  }),
)

/** From `turn:lanes`. A lane without an arrow goes straight on. */
export function arrowsOf(value: string | undefined, keepsLeft: boolean): Arrows | undefined {
  const angleOf = (word: string): number =>
    (word === 'reverse' && keepsLeft ? -1 : 1) * (ARROWS.get(word) ?? 0) * DEGREE
  return value?.split('|').map((lane) => lane.split(';').map((word) => angleOf(word.trim())))
}

const UNWRITABLE = new RegExp(FORBIDDEN, 'gu')
/** OpenStreetMap's own limit. */
const LONGEST_TEXT = 255

export const textOf = (value: string | undefined): string | undefined =>
  value?.slice(0, LONGEST_TEXT).replace(UNWRITABLE, '') || undefined
