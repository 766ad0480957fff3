// Roads travel as the XML of a whole map, so that another window, another file or a text editor can take them.
import { extractRoads } from '../../../shared/actions/road/extract'
import { applyActions } from '../../../shared/actions/apply'
import { prepareFor } from '../../../shared/actions/paste/projections'
import { blockByKey, parseDocument, type MapDocument } from '../../../shared/document/document'
import { saveMap } from '../../../shared/document/file'
import type { ActionCall } from '../../../shared/finding'
import { boxAround } from '../../../shared/geometry/bounds'
import { roadOf } from '../../../shared/model/lookup'
import { host } from '../../host'
import { useEditor } from '../../editor/editor'
import { performOrSay } from '../../editor/edits'
import { exportName, valueOrSay } from '../../editor/workbench'
import { notify, sayingRefusal } from '../../ui/notices'
import { leadingRoads, selectedRoads, wholeBlocks } from '../../editor/selected-roads'
import { middleOf } from '../../tools/move-roads'
import { newPlaces } from '../../tools/preview'
import { counted } from '../../ui/format'
import { useStage } from '../../viewport/current'
import { deleteSelection } from '../../editor/delete'
import { pointsHere, positionHere } from './here'

/** Metres between roads and their duplicate. */
const GAP = 10

const selectionXml = (): string | undefined =>
  sayingRefusal(() => extractRoads(useEditor.getState().doc, selectedRoads()))

async function usingClipboard<T>(work: (clipboard: Clipboard) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(navigator.clipboard)
  } catch {
    notify('The browser does not let this page use the clipboard. Allow that in the settings of the site.', 'refusal')
    return undefined
  }
}

const write = (text: string): Promise<boolean | undefined> =>
  usingClipboard((clipboard) => clipboard.writeText(text).then(() => true))

export async function copyRoads(): Promise<void> {
  const [xml, count] = [selectionXml(), leadingRoads().length]
  if (xml && (await write(xml))) notify(`Copied ${counted(count, 'road')} as XML.`)
}

export async function cutRoads(): Promise<void> {
  const { doc } = useEditor.getState()
  const [xml, places] = [selectionXml(), wholeBlocks()]
  const roads = places.filter(({ key }) => ['road', 'junction'].includes(blockByKey(doc, key)?.name ?? ''))
  if (xml && (await write(xml)) && useEditor.getState().doc === doc) deleteSelection(roads)
}

function add(label: string, call: ActionCall): void {
  const { doc } = useEditor.getState()
  performOrSay(label, [call], { select: (after) => newPlaces(doc, after, 'road') })
}

/** With their middle at the pointer, or else where they were on earth. */
export async function pasteRoads(inPlace: boolean): Promise<void> {
  const { stage } = useStage.getState()
  const inView = pointsHere().find((point) => stage?.panes.main.holds(stage.panes.main.toPixel(point)))
  const target = inPlace ? undefined : (inView ?? stage?.panes.main.target.toArray())
  const xml = await usingClipboard((clipboard) => clipboard.readText())
  if (xml === undefined) return
  const call: ActionCall = { action: 'paste-roads', xml, ...(target && { local: true }) }
  if (!target) await prepareFor([call])
  const { doc } = useEditor.getState()
  const tried = sayingRefusal((): MapDocument => applyActions(doc, [call]))
  if (!tried) return
  const box = boxAround(newPlaces(doc, tried, 'road').flatMap(({ key }) => roadOf(blockByKey(tried, key)) ?? []))
  const [dx, dy] = [0, 1].map((axis) => (target && box ? Math.round(target[axis]! - middleOf(box)[axis]!) : 0))
  add('Paste', { ...call, dx, dy })
}

/** The copy lies beside the roads, across their narrower extent. */
export function duplicateRoads(): void {
  const xml = selectionXml()
  if (!xml) return
  const box = boxAround(parseDocument(xml).blocks.flatMap((block) => roadOf(block) ?? []))
  const [width, height] = box ? [box.maxX - box.minX, box.maxY - box.minY] : [0, 0]
  const by = width < height ? { dx: Math.ceil(width + GAP) } : { dy: -Math.ceil(height + GAP) }
  add('Duplicate', { action: 'duplicate-road', roads: selectedRoads(), ...by })
}

export async function copyPosition(): Promise<void> {
  const here = positionHere()
  if (!here) return notify('Click or point at a lane of the selected road.', 'refusal')
  const text = JSON.stringify({ road: here.road.id, lane: here.lane!.id, s: Number(here.s.toFixed(3)) })
  if (await write(text)) notify(`Copied ${text}`)
}

export async function saveSelection(): Promise<void> {
  const [xml, { file }] = [selectionXml(), useEditor.getState()]
  if (!xml) return
  const suggested = exportName('xodr').replace(/\.xodr$/, '-part.xodr')
  const saved = valueOrSay(await host.exportFile(suggested, (name) => saveMap(file!.map, parseDocument(xml), name)))
  if (saved) notify(`Saved the selection as ${saved.name}.`)
}
