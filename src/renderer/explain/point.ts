// Which point is explained. Its road and s are the shared cursor.
import { create } from 'zustand'
import { blockByKey } from '../../shared/document/document'
import { trailOf } from '../../shared/document/place'
import type { Across } from '../../shared/language/explain'
import { numberOr } from '../../shared/model/lane-records'
import { lanesOf } from '../../shared/model/lanes'
import { roadOf } from '../../shared/model/lookup'
import { useContextMenu } from '../commands/context-menu'
import { setCursor, useCursor } from '../store/cursor'
import { useEditor } from '../store/editor'
import { showTab } from '../store/layout'
import { useReadout } from '../store/readout'

export const useAcross = create<{ across: Across }>(() => ({ across: { lane: -1 } }))

// By the time that a menu's entry is chosen, the pointer has left the road.
let underMenu = useReadout.getState().road
useContextMenu.subscribe(({ at }) => {
  if (at) underMenu = useReadout.getState().road
  else setTimeout(() => (underMenu = undefined))
})

export function explainSelection(): void {
  pointAtSelection()
  showTab('explain')
}

/** The point under the pointer if that is on the selected road, or else one that the selected element is about. */
export function pointAtSelection(): void {
  const { doc, selection, selectionSource } = useEditor.getState()
  const place = selection.at(-1)
  const road = place && roadOf(blockByKey(doc, place.key))
  if (!road) return
  const pointed = underMenu ?? useReadout.getState().road
  if (pointed?.id === road.id && selectionSource === 'viewport') {
    setCursor({ key: place.key, s: Number(pointed.s.toFixed(2)) })
    return useAcross.setState({ across: { t: Number(pointed.t.toFixed(2)) } })
  }

  const trail = trailOf(doc, place)
  const section = road.sections.find(({ node }) => node === trail[2])
  const lane = section && lanesOf(section).find(({ node }) => node === trail[4])
  const depth =
    lane && trail[5]?.attrs.sOffset !== undefined ? 5 : trail.findLastIndex(({ attrs }) => attrs.s !== undefined)
  const record = trail[depth]
  const t = record?.name === 'shape' ? undefined : numberOr(record, 't', undefined)
  const startOf = (node: typeof record): number =>
    numberOr(node, 's', undefined) ?? (section?.s ?? 0) + numberOr(node, 'sOffset', 0)
  const from = startOf(record)
  const next = trail[depth - 1]?.children.find((each) => each.name === record!.name && startOf(each) > from)
  const to = t !== undefined ? from : next ? startOf(next) : (section?.end ?? road.length)

  const cursor = useCursor.getState()
  if (cursor?.key !== place.key || cursor.s < from || cursor.s >= to)
    setCursor({
      key: place.key,
      s: t === undefined && to - from > 1 ? Number(((from + to) / 2).toFixed(1)) : (from + to) / 2,
    })
  if (lane) useAcross.setState({ across: { lane: lane.id } })
  else if (t !== undefined) useAcross.setState({ across: { t } })
  else if (cursor?.key !== place.key) useAcross.setState({ across: { lane: road.sections[0]?.right.length ? -1 : 1 } })
}
