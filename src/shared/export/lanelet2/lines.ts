// What kind of line runs along each edge of a section. Edge 0 is the left one of its leftmost lane.
import { inForce } from '../../geometry/cubic'
import { heightAt } from '../../geometry/lateral'
import { readMarks, type RoadMark } from '../../model/marks'
import type { Tags } from './osm'
import type { Strip, StripSection } from './strips'

/** From left to right, but on a left lane's mark from right to left. */
const PAINT = new Map([
  ['solid', 'solid'],
  ['broken', 'dashed'],
  ['botts dots', 'dashed'],
  ['broken broken', 'dashed'],
  ['solid solid', 'solid_solid'],
  ['solid broken', 'solid_dashed'],
  ['broken solid', 'dashed_solid'],
])
const KERB: Tags = { type: 'curbstone', subtype: 'high' }
const BORDER: Tags = { type: 'road_border' }
const VIRTUAL: Tags = { type: 'virtual' }
const OFF_ROAD = new Set(['none', 'border', 'median'])
/** Metres. Paint this wide is thick, and lanes this far apart in height have a kerb between them. */
const THICK = 0.2
const STEP = 0.02

export class Lines {
  private readonly marks: RoadMark[][]

  constructor(private readonly section: StripSection) {
    const { left, center, right } = section.rows.section
    // A mark lies on its lane's outer edge.
    this.marks = [...left.toReversed(), center, ...right].map((lane) => (lane ? readMarks(lane) : []))
  }

  /** The stations at which a line may change. */
  starts(): number[] {
    return this.marks.flat().map(({ s }) => s)
  }

  /** Equal for two stations where a strip has the same lines and may cross them alike. */
  describe({ index }: Strip, s: number): unknown {
    return [index, index + 1].map((edge) => [this.tagsAt(edge, s), this.markAt(edge, s)?.node.attrs.laneChange])
  }

  /** Whether two strips have one bound between them. Across a kerb, each has its own, at its own height. */
  areJoined(left: Strip, right: Strip): boolean {
    return (
      left.index + 1 === right.index && ((left.use === 'road' && right.use === 'road') || !this.hasStep(right.index))
    )
  }

  tagsAt(edge: number, s: number): Tags {
    const { road, section, lanes } = this.section.rows
    const mark = this.markAt(edge, s)
    const paint = mark && paintOf(mark, edge < section.left.length)
    if (paint) return paint
    const beside = [lanes[edge - 1], lanes[edge]]
    if (mark?.type === 'curb' || beside.some((lane) => lane?.type === 'curb') || this.hasStep(edge)) return KERB
    if (mark?.type === 'grass' || mark?.type === 'edge') return BORDER
    // The roads of a junction overlap, so the edge of one is no edge of the paving.
    return road.junction === undefined && beside.some((lane) => !lane || OFF_ROAD.has(lane.type)) ? BORDER : VIRTUAL
  }

  private markAt(edge: number, s: number): RoadMark | undefined {
    const mark = inForce(this.marks[edge]!, s)
    return mark && mark.s <= s ? mark : undefined
  }

  private hasStep(edge: number): boolean {
    const { lanes, heights, from, to } = this.section.rows
    const [left, right] = [lanes[edge - 1], lanes[edge]]
    if (!left || !right) return false
    const [a, b] = [edge - 1, edge].map((i) => heightAt(heights[i]!, (from + to) / 2, (from + to) / 2))
    return Math.abs(a![left.id > 0 ? 'inner' : 'outer'] - b![right.id > 0 ? 'outer' : 'inner']) > STEP
  }
}

function paintOf({ type, lines }: RoadMark, isOnLeftLane: boolean): Tags | undefined {
  const [first] = lines
  const spelled = type === 'custom' && first ? (first.period ? 'broken' : 'solid') : type
  const isMirrored = isOnLeftLane && spelled !== 'botts dots'
  const subtype = PAINT.get(isMirrored ? spelled.split(' ').reverse().join(' ') : spelled)
  if (!subtype || !first) return undefined
  const { width, colour } = first
  return {
    type: width < THICK ? 'line_thin' : 'line_thick',
    subtype,
    width,
    color: colour === 'standard' ? 'white' : colour,
  }
}
