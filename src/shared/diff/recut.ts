// What a road states by s beside its lanes and items, on a road that was cut or turned round and so states it anew.
import { inForce } from '../geometry/cubic'
import { numberOr } from '../model/lane-records'
import type { LaneSection } from '../model/lanes'
import { metres } from '../rules/words'
import { children, element, type XmlNode } from '../xml/node'
import { oriented } from './axis'
import { UNMOVED } from './change'
import { laneDifferencesIn } from './lanes'
import { bothSides, SIDES, type Side, type Sides } from './pairing'
import { schemaAt } from './schema'
import { commonCuts, lengthOf, piecesBetween, matchRuns, type Run } from './runs'
import { measureRun, noDisplacement } from './surface'
import { differences } from './tree'

/** `moved` is how far the road itself moved. */
export function recutDifferences(runs: Sides<Run>, moved: number): string[] {
  return [...surfaceDifferences(runs), ...temporaryDifferences(runs, moved)]
}

function surfaceDifferences(runs: Sides<Run>): string[] {
  const trees = bothSides((side) => element('surface', {}, restatedSurface(runs, side)))
  const slack = Math.abs(lengthOf(runs.before) - lengthOf(runs.after))
  return differences(trees.before, trees.after, schemaAt('road', 'surface'), (name) =>
    /^s[A-Z]/.test(name) ? slack : 0,
  )
}

/** The part of each OpenCRG record that lies on a run, as the later road would state it. */
function restatedSurface(runs: Sides<Run>, side: Side): XmlNode[] {
  const { road, from, to, forward } = runs[side]
  const way = forward === runs.after.forward ? 1 : -1
  const later = (s: number): number => runs.after.from + way * (s - from)
  return children(road.node, 'surface')
    .flatMap((surface) => children(surface, 'CRG'))
    .flatMap((node) => {
      const low = Math.max(numberOr(node, 'sStart', 0), Math.min(from, to))
      const high = Math.min(numberOr(node, 'sEnd', road.length), Math.max(from, to))
      if (high - low <= UNMOVED) return []
      const [sStart, sEnd] = [later(low), later(high)].sort((a, b) => a - b)
      const framed = node.attrs.mode !== 'global' && {
        sOffset: later(numberOr(node, 'sOffset', 0)),
        tOffset: way * numberOr(node, 'tOffset', 0),
        orientation: oriented(node.attrs.orientation, way),
      }
      return element('CRG', { ...node.attrs, sStart, sEnd, ...framed }, node.children)
    })
}

function temporaryDifferences(permanent: Sides<Run>, roadMoved: number): string[] {
  if (SIDES.every((side) => !permanent[side].road.temporary)) return []
  const runs = bothSides((side) => {
    const { road } = permanent[side]
    return { ...permanent[side], road: { ...road, ...(road.temporary ?? { laneOffset: [], sections: [] }) } }
  })
  const bounds = bothSides((side) => runs[side].road.sections.flatMap(({ s, end }) => [s, end]))
  const moved = noDisplacement()
  const phrases = piecesBetween(commonCuts(runs, bounds)).flatMap((piece) => {
    // Unlike permanent sections, these may leave gaps.
    const sections = bothSides((side): LaneSection | undefined => {
      const s = (piece[side][0] + piece[side][1]) / 2
      const section = inForce(runs[side].road.sections, s)
      return section && section.s <= s && s <= section.end ? section : undefined
    })
    if (!sections.before && !sections.after) return []
    if (!sections.before || !sections.after)
      return `temporary lanes ${sections.after ? 'added' : 'removed'} from s = ${metres(Math.min(...piece.after))}`
    const matched = matchRuns(
      bothSides((side) => ({ ...runs[side], from: piece[side][0], to: piece[side][1], section: sections[side]! })),
    )
    measureRun(matched, moved)
    return laneDifferencesIn(matched).flatMap(({ kind, lane, phrases }) =>
      (kind === 'changed' ? phrases : [kind]).map((phrase) => `temporary lane ${lane.id} ${phrase}`),
    )
  })
  return moved.own > roadMoved + UNMOVED ? [`temporary lanes moved by up to ${metres(moved.own)}`, ...phrases] : phrases
}
