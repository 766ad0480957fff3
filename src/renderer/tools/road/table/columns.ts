// The table of segments: its columns, and its cells to and from the rows that the actions take.
import { rowsOf, type Course, type RoadRow, type SegmentRow } from '../../../../shared/actions/geometry/segment-rows'
import { RowRefusal } from '../../../../shared/actions/row-refusal'
import type { Segment } from '../../../../shared/model/plan-view'
import { METRES, numbersOf, RADIANS, shown, type Column, type Row } from '../../../controls/sheet/cells'
import { DEGREES_PER_RADIAN } from '../../../ui/format'

/** In this order, since a transition curve is no arc. */
const KINDS: [SegmentRow['kind'], RegExp][] = [
  ['spiral', /spiral|[ck]lotho|transition|übergang|euler/i],
  ['arc', /\barc|curve|circ|bend|bogen|kreis|kurve/i],
  ['line', /\bline|straight|tangent|gerade/i],
]
const RIGHT = /\bright|\brechts|\b(r|rh|cw)\b/i
const LEFT = /\bleft|\blinks|\b(l|lh|ccw)\b/i
const WORDS = new RegExp(
  `^(?!.\\s*=?\\s*[-\\d]).*(${[...KINDS.map(([, each]) => each), RIGHT, LEFT].map(({ source }) => source).join('|')})`,
  'i',
)

export const TABLE_HELP =
  "Type the rows, or paste them from a spreadsheet. A negative radius turns right. A spiral takes its neighbours' radii. Grey numbers follow from the others."

export const SEGMENT_COLUMNS: readonly Column[] = [
  {
    title: 'Kind',
    help: 'Line, arc or spiral. Add "right" to turn right.',
    names:
      /^((segment |element )?(kind|type)|typ|art|element(art|typ)?|segment|geometry|shape|direction|dir\.?|turn|side|hand|richtung|l\/r|left\/right)$/,
    words: { offered: ['line', 'arc', 'spiral'], pattern: WORDS },
  },
  {
    title: 'Length',
    help: 'Along the reference line.',
    names: /^(l|len|(arc |segment )?length.*|l(ä|ae)nge.*)$/,
    units: METRES,
  },
  {
    title: 'Radius',
    help: "Negative turns right. A spiral ends with it, or else with the next row's.",
    names: /^(r|radius( r)?|(end ?)radius|(r|radius) ?(end|2))$/,
    units: METRES,
  },
  {
    title: 'Clothoid A',
    help: "A spiral's parameter, in place of its length: A² = radius × length.",
    names: /^(a|a[ -]?(value|wert)|([ck]lothoid|spiral)( a)?|.*param.*)$/,
    units: METRES,
  },
  {
    title: 'Angle',
    help: 'How far it turns, in place of its length. Negative turns right.',
    names: /^((turn(ing)? |deflection |central )?angle( .)?|deflection|delta|winkel|[δα])$/,
    units: RADIANS,
  },
  {
    title: 'Start radius',
    help: 'Of a spiral that does not start as the row before it ends.',
    names: /^((start|anfangs) ?radius|(r|radius) ?(start|1))$/,
    units: METRES,
  },
]

export function roadRowOf(row: Row, place: number): RoadRow {
  if (row.kept !== undefined) return { keep: row.kept }
  const word = row.cells[0]!.trim()
  const kind = KINDS.find(([, pattern]) => pattern.test(word))?.[0]
  if (!kind)
    throw new RowRefusal(place, `the kind must be line, arc or spiral${word && `, not "${word.slice(0, 40)}"`}.`)
  const [, length, radius, parameter, angle, startRadius] = numbersOf(row, place, SEGMENT_COLUMNS)
  const negative = [radius, angle].find((each) => each! < 0)
  if (negative && LEFT.test(word)) throw new RowRefusal(place, 'it says left, but a negative number turns right.')
  const sided = (value: number | undefined): number | undefined =>
    value && RIGHT.test(word) ? -Math.abs(value) : value
  // Spreadsheets fill what does not apply with zeros.
  return {
    kind,
    length: length || undefined,
    radius: sided(radius),
    parameter: parameter || undefined,
    angle: sided(angle) || undefined,
    startRadius: sided(startRadius),
  }
}

export function tableOf(segments: readonly Segment[]): Row[] {
  return rowsOf(segments).map((row, i) => {
    const { shape, length } = segments[i]!
    const { radius, startRadius } = 'keep' in row ? ({} as SegmentRow) : row
    const exact = [undefined, length, radius, undefined, undefined, startRadius]
    return { cells: exact.map(shown).with(0, shape.kind), exact, kept: 'keep' in row ? row.keep : undefined }
  })
}

/** Every number of a segment, by column. */
export function derivedCells({ shape, length }: Course): string[] {
  const radius = (curvature: number): string => (curvature ? shown(1 / curvature) : '∞')
  const turn = (curvature: number): string => shown(curvature * length * DEGREES_PER_RADIAN)
  if (shape.kind === 'arc') return ['', shown(length), radius(shape.curvature), '', turn(shape.curvature)]
  if (shape.kind !== 'spiral') return []
  const { curvStart, curvEnd } = shape
  const parameter = Math.sqrt(length / Math.abs(curvEnd - curvStart))
  return ['', shown(length), radius(curvEnd), shown(parameter), turn((curvStart + curvEnd) / 2), radius(curvStart)]
}
