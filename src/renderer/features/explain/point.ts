// Which point is explained. The shared cursor shows it, but does not hold it: that follows the pointer along a road.
import { createStore } from 'zustand/vanilla'
import type { MapDocument } from '../../../shared/document/document'
import type { Place } from '../../../shared/finding'
import type { Across } from '../../../shared/language/explain'
import { numberOr } from '../../../shared/model/lane-records'
import { showTab } from '../../controls/layout'
import { editorPart, type Editor } from '../../editor/editor'
import type { Cursor } from '../../editor/marks'
import { edgesAt } from '../../viewport/road-figures'
import { roadPartAt, type RoadPart } from '../../viewport/road-part'
import { viewOf, type Readout } from '../../viewport/view'

export interface RoadPoint extends Cursor {
  across: Across
}

export const explainedOf = editorPart(() => createStore<{ point?: RoadPoint }>(() => ({})))

export function movePoint(editor: Editor, change: Partial<RoadPoint>): void {
  explainedOf(editor).setState(({ point }) => ({ point: point && { ...point, ...change } }))
}

export function explainSelection(editor: Editor): void {
  // By the time that a menu's entry is chosen, the pointer has left the road.
  const { clicked } = viewOf(editor)
  pointAtSelection(editor, clicked?.selection === editor.selection ? clicked.road : undefined)
  showTab('explain')
}

export function pointAtSelection(editor: Editor, clicked?: Readout['road']): void {
  const { doc, selection, selectionSource } = editor.state.getState()
  const pointed = clicked ?? (selectionSource === 'viewport' ? viewOf(editor).readout.getState().road : undefined)
  const point = selection.length ? pointOf(editor, doc, selection.at(-1)!, pointed) : undefined
  if (point) explainedOf(editor).setState({ point })
}

/** The point under the pointer if that is on the element's road, or else one that the element is about. */
function pointOf(editor: Editor, doc: MapDocument, place: Place, pointed: Readout['road']): RoadPoint | undefined {
  const part = roadPartAt(doc, place)
  if (!part) return undefined
  const { key } = place
  const { road, trail, lane, from, to } = part
  const round = (value: number): number => Number(value.toFixed(2))
  if (pointed?.id === road.id) return { key, s: round(pointed.s), across: { t: round(pointed.t) } }
  if (/^(objects|signals)$/.test(trail[1]?.name ?? '') && trail[2]?.attrs.t)
    return { key, s: from, across: { t: numberOr(trail[2], 't', 0) } }

  const { point } = explainedOf(editor).getState()
  const kept = [editor.marks.cursor, point].find((each) => each?.key === key && each.s >= from && each.s < to)
  const s = kept?.s ?? (to - from > 1 ? round((from + to) / 2) : (from + to) / 2)
  const otherwise = point?.key === key ? point.across : { lane: road.sections[0]?.right.length ? -1 : 1 }
  if (!lane || ('t' in otherwise && kept && laneHolds(part, otherwise.t, s))) return { key, s, across: otherwise }
  return { key, s, across: { lane: lane.id } }
}

function laneHolds({ road, section, lane }: RoadPart, t: number, s: number): boolean {
  const { inner, outer } = edgesAt(road, section!, lane!, s)
  return (t - inner) * (t - outer) <= 0
}
