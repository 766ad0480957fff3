// Triangles between rows: the lanes, and the upright faces where a lane is higher than what lies beside it.
import type { Point } from '../finding'
import { inForce } from '../geometry/cubic'
import { drivesTowards } from '../model/lanes'
import { SHAPE_KINDS } from '../model/plan-view'
import type { SurfaceBuilder } from './builders'
import type { Draft } from './draft'
import { hasStep, type Row, type SectionRows } from './rows'

/** Metres. A lower step gets no face. */
const MIN_KERB = 1e-4

export class LaneSurface {
  /** For each lane, its places in the surface's list of lanes. */
  private readonly entries: number[][]

  constructor(
    private readonly draft: Draft,
    private readonly section: SectionRows,
  ) {
    this.entries = section.lanes.map(() => [])
  }

  /** Draws a run of rows from one span. */
  draw(rows: readonly Row[]): void {
    const kind = SHAPE_KINDS.indexOf(inForce(this.section.road.geometries, rows[0]!.within)!.shape.kind)
    const raised = this.section.heights.some(({ length }) => length)
    this.section.lanes.forEach((_, lane) => {
      if (rows.every(({ cuts }) => cuts[lane]!.ts[0] === cuts[lane]!.ts.at(-1) && !cuts[lane]!.outer)) return
      this.top(rows, lane, kind)
      if (!raised) return
      this.kerb(rows, lane, kind, 'inner')
      this.kerb(rows, lane, kind, 'outer')
    })
  }

  private top(rows: readonly Row[], lane: number, kind: number): void {
    const { surface } = this.draft
    const entry = this.entry(lane, rows[0]!.within, false)
    const outward = Math.sign(this.section.lanes[lane]!.id)
    let before = 0
    rows.forEach((row, i) => {
      const { ts, points } = row.cuts[lane]!
      let first = 0
      for (let k = 0; k < ts.length; k++) {
        const normal = this.section.normal(row, ts[k]!, k ? (k === ts.length - 1 ? -outward : 0) : outward)
        first = surface.vertex(points[k]!, normal, row.station.s, ts[k]!, entry, kind) - k
      }
      if (i) zip(surface, before, rows[i - 1]!.cuts[lane]!.ts, first, ts, outward)
      before = first
    })
  }

  private kerb(rows: readonly Row[], lane: number, kind: number, edge: 'inner' | 'outer'): void {
    const { section, draft } = this
    const { id } = section.lanes[lane]!
    // Lanes are listed from left to right, against t.
    const facing = Math.sign(id) * (edge === 'outer' ? 1 : -1)
    const beside = section.lanes[lane - facing]
    const besideEdge = edge === 'inner' && beside && beside.id * id > 0 ? 'outer' : 'inner'
    const foot = ({ cuts }: Row): number => cuts[lane - facing]?.[besideEdge] ?? 0
    if (!rows.some((row) => row.cuts[lane]![edge] - foot(row) > MIN_KERB)) return
    const entry = this.entry(lane, rows[0]!.within, true)
    rows.forEach((row, i) => {
      const { station, cuts } = row
      const top = cuts[lane]![edge]
      const t = cuts[lane]!.ts.at(edge === 'inner' ? 0 : -1)!
      const normal: Point = [-facing * station.sin, facing * station.cos, 0]
      const [low, high] = [Math.min(top, foot(row)), top].map((h) =>
        draft.surface.vertex(section.point(station, t, h), normal, station.s, t + facing * (top - h), entry, kind),
      ) as [number, number]
      if (!i) return
      draft.surface.triangle(low - 2, low, high)
      draft.surface.triangle(low - 2, high, high - 2)
    })
  }

  private entry(index: number, within: number, kerb: boolean): number {
    const speed = this.section.speedAt(index, within)
    const table = this.draft.surface.lanes
    const known = this.entries[index]!.findLast((each) => table[each]!.kerb === kerb && table[each]!.speed === speed)
    if (known !== undefined) return known

    const { road, layer, section, lanes } = this.section
    const lane = lanes[index]!
    this.entries[index]!.push(table.length)
    const direction = lane.direction === 'both' ? 0 : drivesTowards(lane, road.rule, 'end') ? 1 : -1
    const { id, type } = lane
    const path = this.draft.pathOf(lane.node)
    return table.push({ path, section: section.index, id, type, direction, speed, kerb, temporary: layer !== road }) - 1
  }
}

/** Joins two cuts of a lane in the order of t, so that a corner of the profile is joined to the same corner. */
function zip(surface: SurfaceBuilder, a: number, aTs: number[], b: number, bTs: number[], outward: number): void {
  const stepped = aTs.length > 2 && aTs.length === bTs.length && hasStep(aTs)
  for (let i = 0, k = 0; i < aTs.length - 1 || k < bTs.length - 1;) {
    const onA =
      k === bTs.length - 1 || (i < aTs.length - 1 && (stepped ? i <= k : (aTs[i + 1]! - bTs[k + 1]!) * outward <= 0))
    surface.triangle(a + i, b + k, onA ? a + ++i : b + ++k)
  }
}
