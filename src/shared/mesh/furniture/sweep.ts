// Bodies that run along the road: continuous repeats, bridge decks and tunnels.
import type { Point } from '../../finding'
import { between, chordError, sample } from '../../geometry/sample'
import { mix, plus, UP } from '../../geometry/vector'
import { readStructures, type Repeat } from '../../model/objects'
import { sizeOf, type Copy } from './corners'
import { CONCRETE, STEEL } from './looks'
import { section } from './outlines'
import { placement } from '../placement'
import type { Site } from './site'

/** All in metres. */
const MAX_STEP = 40
const POST_SPACING = 4
const DECK_DEPTH = 0.8
const TUNNEL = { height: 5, wall: 0.4, rib: 0.6, spacing: 10 }

function sweep(site: Site, from: number, to: number, ring: (s: number) => Point[]): Point[][] {
  const curve = {
    at: ring,
    error: (a: Point[], b: Point[], probe: Point[]) => Math.max(...probe.map((p, i) => chordError(a[i]!, b[i]!, p))),
    reach: () => MAX_STEP,
  }
  return to > from ? [...sample(curve, from, to, site.tolerance)] : []
}

function leftAt(site: Site, s: number): Point {
  return placement([0, 0, 0], site.heading(s)).v
}

/** Where a repeat has its foot, `ds` metres in. */
export function footOf(site: Site, repeat: Repeat, ds: number): Point {
  const on = (at: number): Point => {
    const { s, t, zOffset } = repeat.at(at)
    return site.point(s, t, zOffset)
  }
  return repeat.detached ? mix(on(0), on(repeat.length), ds / repeat.length || 0) : on(ds)
}

export function drawContinuous({ site, look, path }: Omit<Copy, 'stance' | 'place'>, repeat: Repeat): void {
  const length = Math.min(repeat.length, site.road.length - repeat.s)
  const [start, end] = [footOf(site, repeat, 0), footOf(site, repeat, repeat.length)]
  const straight = placement(start, Math.atan2(end[1] - start[1], end[0] - start[0])).v
  const lay = look.size[2] ? undefined : (s: number, t: number) => site.painter({ s, t })
  const rings = sweep(site, 0, length, (ds) => {
    const stance = repeat.at(ds)
    // The object's own length is that of the whole body, so it is no reason to ignore a radius.
    const [, width, height] = sizeOf({ ...stance, length: stance.width }, look)
    const ring = section(footOf(site, repeat, ds), repeat.detached ? straight : leftAt(site, stance.s), width, height)
    return lay ? ring.map(lay(stance.s, stance.t)) : ring
  })
  site.draft.bodies.begin(path, look.colour).tube(rings)
  if (look.form !== 'rail') return
  // A beam that hangs in the air gets posts. They are thin, so as to vanish in any that the file has.
  for (let ds = Math.min(length / 2, POST_SPACING / 2); ds < length; ds += POST_SPACING) {
    const { s, t } = repeat.at(ds)
    const [foot, ground] = [footOf(site, repeat, ds), site.ground(s, t)]
    const gap = foot[2] - ground
    if (gap > 0.1 && gap < 1.2)
      site.draft.instance('pole', placement([foot[0], foot[1], ground], 0), [0.07, 0.07, gap + 0.05], STEEL, path)
  }
}

/** A deck under each bridge. A tunnel has walls and ribs but no roof, so that its road can be seen and picked. */
export function drawStructures(site: Site): void {
  const { road, draft } = site
  const edge = (s: number, side: 0 | 1): Point => {
    const t = site.edges(s)[side]
    const [x, y] = site.point(s, t, 0)
    return [x, y, site.ground(s, t)]
  }
  const starts = road.sections.map(({ s }) => s)
  const along = (from: number, to: number, ring: (s: number) => Point[]): Point[][] => {
    // The width may jump where a section starts.
    const ends = [from, ...between(starts, from, to, 1e-3), to]
    return ends.slice(1).flatMap((end, i) => sweep(site, ends[i]!, end - 1e-6, ring))
  }
  for (const name of ['bridge', 'tunnel'] as const)
    for (const { s: start, length, node } of readStructures(road.node, name)) {
      const [from, to] = [Math.max(0, start), Math.min(road.length, start + length)]
      if (!(to > from)) continue
      draft.bodies.begin(draft.pathOf(node), CONCRETE)
      if (name === 'bridge') {
        const underside = along(from, to, (s) => {
          const [right, left] = [edge(s, 0), edge(s, 1)]
          const under = (share: number, depth: number): Point => plus(mix(right, left, share), UP, -depth)
          return [right, under(0, 0.3), under(0.2, DECK_DEPTH), under(0.8, DECK_DEPTH), under(1, 0.3), left]
        })
        draft.bodies.sheet(underside)
        continue
      }
      const { height, wall, rib, spacing } = TUNNEL
      const outside = (s: number, side: 0 | 1): Point => plus(edge(s, side), leftAt(site, s), (side - 0.5) * wall)
      for (const side of [0, 1] as const)
        draft.bodies.tube(along(from, to, (s) => section(outside(s, side), leftAt(site, s), wall, height)))
      const ribs = Math.ceil((to - from) / spacing)
      for (let i = 0; i <= ribs; i++) {
        const s = from + rib / 2 + ((to - from - rib) * i) / ribs
        const { u, v } = placement([0, 0, 0], site.heading(s))
        const end = (side: 0 | 1): Point => plus(plus(outside(s, side), v, (side - 0.5) * wall), UP, height)
        draft.bodies.tube([section(end(1), u, rib, wall), section(end(0), u, rib, wall)])
      }
    }
}
