// How the lanes of a regrouped road differ. A lane may have gone to the other side of the centre, where its inner edge
// is its outer one, so edges and their marks are compared by where they lie.
import { laneEdges } from '../geometry/lane-edges'
import { heightAt } from '../geometry/lateral'
import { Station } from '../geometry/station'
import { ENDS, opposite } from '../model/end'
import { readHeights } from '../model/lane-records'
import { drivesTowards, isDrivable, type Lane, type LaneSection } from '../model/lanes'
import { child } from '../xml/node'
import { laneDifferences, markDifferences, type LaneDifference } from './lanes'
import { bothSides, otherSide, type Side, type Sides } from './pairing'
import { pairsOf, wayOf } from './regrouped'
import type { MatchedRun } from './runs'
import { note, sampleRun, type Displacement } from './surface'

const changesSide = ({ before, after }: Sides<Lane>, matched: MatchedRun): boolean =>
  before.id * after.id * wayOf(matched) < 0

export function measureByPlace(matched: MatchedRun, into: Displacement): void {
  const pairs = pairsOf(matched).map((lanes) => ({ lanes, heights: bothSides((side) => readHeights(lanes[side])) }))
  const shares = matched.before.road.lateral.shaped || matched.after.road.lateral.shaped ? [0, 0.5, 1] : [0, 1]
  sampleRun(matched, (s, within) => {
    const stations = bothSides((side) => new Station(matched[side].road, s[side], within[side], matched[side].section))
    const edges = bothSides((side) => laneEdges(matched[side].road, matched[side].section, s[side], within[side]))
    for (const { lanes, heights } of pairs) {
      for (const share of shares) {
        const { before, after } = bothSides((side) => {
          const { inner, outer } = edges[side].find(({ lane }) => lane === lanes[side])!
          const lift = heightAt(heights[side], s[side], within[side])
          const out = side === 'after' && changesSide(lanes, matched) ? 1 - share : share
          return stations[side].point(inner + out * (outer - inner), lift.inner + out * (lift.outer - lift.inner))
        })
        note(into, before, after)
      }
    }
  })
}

/** `all` are the runs of all the parts. */
export function differencesByPlace(matched: MatchedRun, all: MatchedRun[], whole: Side): LaneDifference[] {
  const cut = otherSide(whole)
  const s = (matched[whole].from + matched[whole].to) / 2
  const isPainted = (lane: Lane): boolean => !!child(lane.node, 'roadMark')
  // The line between two parts is painted by one of them.
  const isPaintedBeside = (holder: Lane): boolean =>
    all.some(
      (other) =>
        other[whole].from <= s &&
        s <= other[whole].to &&
        edgePairs(other).some((pair) => pair[whole].node === holder.node && isPainted(pair[cut])),
    )
  const ofLanes = pairsOf(matched).map((pair) => ({
    pair,
    phrases: [
      ...(isTurnedRound(pair, matched) ? ['its traffic runs another way'] : []),
      ...laneDifferences(pair, matched, false).filter((phrase) => !phrase.startsWith('direction ')),
    ],
  }))
  const ofMarks = edgePairs(matched)
    .filter((pair) => isPainted(pair[cut]) || !isPaintedBeside(pair[whole]))
    .map((pair) => ({ pair, phrases: markDifferences(pair, matched) }))
  return [...ofLanes, ...ofMarks].flatMap(({ pair, phrases }) =>
    phrases.length ? { kind: 'changed', lane: pair.after, was: pair.before, phrases } : [],
  )
}

function isTurnedRound({ before, after }: Sides<Lane>, matched: MatchedRun): boolean {
  return (
    isDrivable(before.type) &&
    isDrivable(after.type) &&
    ENDS.some(
      (end) =>
        drivesTowards(before, matched.before.road.rule, end) !==
        drivesTowards(after, matched.after.road.rule, wayOf(matched) > 0 ? end : opposite(end)),
    )
  )
}

/** For each edge of the paired lanes, the lanes that hold its marks. */
function edgePairs(matched: MatchedRun): Sides<Lane>[] {
  const found = new Map<Lane, Lane>()
  for (const pair of pairsOf(matched)) {
    const { before, after } = bothSides((side) => [inside(pair[side], matched[side].section), pair[side]])
    if (changesSide(pair, matched)) after.reverse()
    before.forEach((holder, i) => holder && after[i] && found.set(holder, after[i]))
  }
  return Array.from(found, ([before, after]) => ({ before, after }))
}

function inside(lane: Lane, section: LaneSection): Lane | undefined {
  const lanes = section[lane.id > 0 ? 'left' : 'right']
  return lanes[lanes.indexOf(lane) - 1] ?? section.center
}
