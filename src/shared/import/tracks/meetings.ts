// Where tracks meet. Each is followed in turn over those before it, and over its own past. Where it crosses or touches
// one, they come to share a point. Where it runs along one, as on a second lap or on the way back, that stretch is left out.
import type { TrackPoint } from '../../geometry/fit/noise'
import { apart, bearing } from '../../geometry/polygon'
import { wrapAngle } from '../../geometry/pose'
import { pushTo } from '../../lists'
import type { ImportNote } from '../importer'
import type { Track } from './track'

/** A point of a track, or one of those that are put between them so that no meeting is stepped over. */
export interface Probe extends TrackPoint {
  track: Track
  s: number
  /** The way from here to the track's nearer end. */
  fromEnd: number
  hdg: number
  isGiven: boolean
}

/** Metres between probes. */
const STEP = 2
/** Metres within which lines meet: about half a road's width, or a whole one where they run side by side. */
const [ACROSS, ALONGSIDE] = [4, 8]
/** Metres of height between lines from which one is a bridge. */
const HEADROOM = 4
const CELL = 16

export const reachOf = ({ tolerances }: Track): number => Math.max(ALONGSIDE, 2 * tolerances.plan)
const isParallel = (a: Probe, b: Probe): boolean => Math.abs(Math.cos(a.hdg - b.hdg)) > 0.9

/** The stretches that are kept. Where they meet, they have the same probe. */
export function meetings(tracks: Track[], note: (note: ImportNote) => void): Probe[][] {
  const kept = new KeptProbes()
  const stretches: Probe[][] = []
  for (const track of tracks) {
    let stretch: Probe[] = []
    /** The probes since the track came near another line, each with the nearest one of that. */
    let run: [own: Probe, other: Probe][] = []
    let leaves: { node: Probe; own: Probe } | undefined
    const add = (probe: Probe): void => {
      stretch.push(probe)
      kept.add(probe)
    }
    const finish = (): void => {
      if (leaves) blend(stretch, leaves.node, leaves.own)
      if (stretch.length > 1) stretches.push(stretch)
    }
    const endRun = (goesOn: boolean): void => {
      const gaps = run.map(([own, other]) => apart(own, other))
      let [entry, exit] = [closestFrom(gaps), gaps.length - 1 - closestFrom(gaps.toReversed())]
      const shared = run[exit]![0].s - run[entry]![0].s
      if (shared < reachOf(track) && gaps.length)
        entry = exit = gaps.reduce((best, gap, i) => (gap < gaps[best]! ? i : best), 0)
      if (shared > 5 * reachOf(track))
        note({
          message: `${Math.round(shared)} m of a line run along another, and are one road with it.`,
          at: run[entry]![1],
        })
      if (stretch.length) {
        const [own, node] = run[entry]!
        for (const [probe] of run.slice(0, entry)) add(probe)
        stretch.push(node)
        blend(stretch.toReversed(), node, own)
        finish()
      }
      leaves = goesOn ? { own: run[exit]![0], node: run[exit]![1] } : undefined
      stretch = leaves ? [leaves.node] : []
      if (leaves) for (const [probe] of run.slice(exit + 1)) add(probe)
      run = []
    }
    for (const probe of probesOf(track)) {
      const other = kept.nearest(probe, run.length > 0)
      if (other) run.push([probe, other])
      else {
        if (run.length) endRun(true)
        add(probe)
      }
    }
    if (run.length) endRun(false)
    finish()
  }
  return stretches
}

/** The index at which one line has stopped closing in on another. */
function closestFrom(gaps: number[]): number {
  return gaps.findIndex((gap, i) => gap < STEP / 2 || gaps.slice(i + 1, i + 6).every((later) => later > gap - 0.3))
}

/**
 * Lines that meet lie a little above each other, and one that carries on from another's end a little beside it. This bends
 * a stretch over gently. It begins with `node`, which has taken the place of its own probe.
 */
function blend(stretch: Probe[], node: Probe, own: Probe): void {
  const carriesOn = node.fromEnd < 2 * reachOf(node.track) && isParallel(node, own)
  const hdg = own.hdg + wrapAngle(2 * (node.hdg - own.hdg)) / 4
  const [cos, sin] = [Math.cos(hdg), Math.sin(hdg)]
  const left = carriesOn ? (node.y - own.y) * cos - (node.x - own.x) * sin : 0
  const up = (node.z ?? NaN) - (own.z ?? NaN) || 0
  const whole = Math.abs(stretch.at(-2)!.s - stretch[1]!.s)
  for (const probe of stretch.slice(1, -1)) {
    const share = (over: number): number => Math.max(0, 1 - Math.abs(probe.s - own.s) / Math.min(whole, over + 10)) || 0
    probe.x -= sin * left * share(30 * Math.abs(left))
    probe.y += cos * left * share(30 * Math.abs(left))
    if (probe.z !== undefined) probe.z += up * share(100 * Math.abs(up))
  }
}

function probesOf(track: Track): Probe[] {
  const { points } = track
  const probes: Probe[] = []
  let s = 0
  points.forEach((point, i) => {
    const next = points[i + 1]
    const length = next ? apart(point, next) : 0
    // Between close points, noise would turn the heading this way and that.
    const around = length < 4 * track.tolerances.plan ? 2 : 0
    const hdg = bearing(
      points[Math.max(0, i - around - (next ? 0 : 1))]!,
      points[Math.min(points.length - 1, i + 1 + around)]!,
    )
    probes.push({ ...point, track, s, fromEnd: 0, hdg, isGiven: true })
    for (let k = 1, count = Math.ceil(length / STEP); k < count; k++) {
      const mix = (from: number, to: number): number => from + ((to - from) * k) / count
      const z = point.z === undefined || next!.z === undefined ? undefined : mix(point.z, next!.z)
      probes.push({
        x: mix(point.x, next!.x),
        y: mix(point.y, next!.y),
        z,
        track,
        s: mix(s, s + length),
        fromEnd: 0,
        hdg,
        isGiven: false,
      })
    }
    s += length
  })
  for (const probe of probes) probe.fromEnd = Math.min(probe.s, s - probe.s)
  return probes
}

/** A grid, since probes are added between the searches. */
class KeptProbes {
  private readonly cells = new Map<string, Probe[]>()
  private last?: Probe

  add(probe: Probe): void {
    const { last } = this
    if (last?.track === probe.track && probe.fromEnd > 0 && apart(last, probe) < STEP / 3) return
    pushTo(this.cells, `${Math.floor(probe.x / CELL)} ${Math.floor(probe.y / CELL)}`, (this.last = probe))
  }

  /** A track that is following another line holds on to it for longer, so that noise does not part them. */
  nearest(probe: Probe, isFollowing: boolean): Probe | undefined {
    const { x, y, track } = probe
    const { plan, height } = track.tolerances
    const reach = reachOf(track) * (isFollowing ? 1.25 : 1)
    let [best, least]: [Probe | undefined, number] = [undefined, reach]
    for (let i = Math.floor((x - reach) / CELL); i * CELL < x + reach; i++) {
      for (let j = Math.floor((y - reach) / CELL); j * CELL < y + reach; j++) {
        for (const other of this.cells.get(`${i} ${j}`) ?? []) {
          if (other.track === track && probe.s - other.s < 2.5 * reach) continue
          const gap = apart(probe, other)
          if (gap >= least) continue
          const alongside = isParallel(probe, other)
          const above = Math.abs((probe.z ?? NaN) - (other.z ?? NaN))
          if (above > HEADROOM + (alongside ? 10 : 2) * Math.max(0, height - 0.2)) continue
          if (alongside || gap < Math.max(ACROSS, 2 * plan)) [best, least] = [other, gap]
        }
      }
    }
    return best
  }
}
