// Which point is explained. The shared cursor shows it, but does not hold it: that follows the pointer along a road.
import { create } from 'zustand'
import type { MapDocument } from '../../../shared/document/document'
import type { Place } from '../../../shared/finding'
import type { Across } from '../../../shared/language/explain'
import { numberOr } from '../../../shared/model/lane-records'
import { useContextMenu } from '../../ui/popups'
import { useCursor, type Cursor } from '../../editor/cursor'
import { useEditor } from '../../editor/editor'
import { showTab } from '../../controls/layout'
import { useReadout, type Readout } from '../../viewport/readout'
import { edgesAt } from '../../viewport/road-figures'
import { roadPartAt, type RoadPart } from '../../viewport/road-part'

export interface RoadPoint extends Cursor {
  across: Across
}

export const useExplained = create<{ point?: RoadPoint }>(() => ({}))

export function movePoint(change: Partial<RoadPoint>): void {
  useExplained.setState(({ point }) => ({ point: point && { ...point, ...change } }))
}

// By the time that a menu's entry is chosen, the pointer has left the road.
let underMenu: Readout['road']
useContextMenu.subscribe(({ at }) => {
  if (at) underMenu = useReadout.getState().road
  else setTimeout(() => (underMenu = undefined))
})

export function explainSelection(): void {
  pointAtSelection()
  showTab('explain')
}

export function pointAtSelection(): void {
  const { doc, selection, selectionSource } = useEditor.getState()
  const pointed = underMenu ?? (selectionSource === 'viewport' ? useReadout.getState().road : undefined)
  const point = selection.length ? pointOf(doc, selection.at(-1)!, pointed) : undefined
  if (point) useExplained.setState({ point })
}

/** The point under the pointer if that is on the element's road, or else one that the element is about. */
function pointOf(doc: MapDocument, place: Place, pointed: Readout['road']): RoadPoint | undefined {
  const part = roadPartAt(doc, place)
  if (!part) return undefined
  const { key } = place
  const { road, trail, lane, from, to } = part
  const round = (value: number): number => Number(value.toFixed(2))
  if (pointed?.id === road.id) return { key, s: round(pointed.s), across: { t: round(pointed.t) } }
  if (/^(objects|signals)$/.test(trail[1]?.name ?? '') && trail[2]?.attrs.t)
    return { key, s: from, across: { t: numberOr(trail[2], 't', 0) } }

  const { point } = useExplained.getState()
  const kept = [useCursor.getState(), point].find((each) => each?.key === key && each.s >= from && each.s < to)
  const s = kept?.s ?? (to - from > 1 ? round((from + to) / 2) : (from + to) / 2)
  const otherwise = point?.key === key ? point.across : { lane: road.sections[0]?.right.length ? -1 : 1 }
  if (!lane || ('t' in otherwise && kept && laneHolds(part, otherwise.t, s))) return { key, s, across: otherwise }
  return { key, s, across: { lane: lane.id } }
}

function laneHolds({ road, section, lane }: RoadPart, t: number, s: number): boolean {
  const { inner, outer } = edgesAt(road, section!, lane!, s)
  return (t - inner) * (t - outer) <= 0
}
