// Keeps up with what other programs do to the open file. Polling a stamp works alike in every host, on network drives
// and through links, and survives an editor that saves by renaming.
import { sameText } from '../../shared/document/difference'
import { openMap, type MapFile } from '../../shared/document/file'
import { adoptText } from '../../shared/document/splice'
import { Refusal } from '../../shared/refusal'
import { host } from '../host'
import { isUnsaved, useEditor, type OpenFile } from './editor'
import { commitGesture, replaceDocument } from './edits'
import { showTab } from '../controls/layout'
import { notify, sayingRefusal } from '../ui/notices'
import { ask } from '../ui/questions'

const LOOK_EVERY_MS = 1000
/** A file must stay the same for this long, so that one that is half-written or about to be replaced is not read. */
const SETTLE_MS = 250

let queue: Promise<unknown> = Promise.resolve()

/** Opening, saving and looking take turns, so that none mistakes another's work for a stranger's. */
export function exclusively<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work)
  queue = result.catch(() => {})
  return result
}

export function watchDisk(): void {
  const next = (): void => void setTimeout(() => void lookForNews().finally(next), LOOK_EVERY_MS)
  next()
}

/** The first look takes no turn, so that a host that does not answer keeps nobody from Save As. */
async function lookForNews(): Promise<void> {
  if (!document.hidden && (await newStamp()) !== undefined) await exclusively(watch)
}

async function watch(): Promise<void> {
  const stamp = await newStamp()
  if (stamp === undefined) return
  await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
  if (stamp !== (await newStamp()) || !(await lookAtDisk())) return
  void askAboutChange()
}

/** It takes no turn, since the user may work on and save without answering. */
async function askAboutChange(): Promise<void> {
  const outdated = new AbortController()
  const stop = useEditor.subscribe(({ file }, before) => file !== before.file && outdated.abort())
  // Another tab would take away a field that is being typed in.
  if (!document.activeElement?.closest('[role=tabpanel]')) showTab('changes')
  const answer = await ask({
    title: `${useEditor.getState().file!.name} has changed on disk`,
    detail:
      'You have unsaved edits too. Changes shows how the two differ, and File › Reload from Disk loads the file later. After loading, Undo brings your version back.',
    answers: { keep: 'Keep my version', load: 'Load the file' },
    dismissed: 'keep',
    aside: true,
    signal: outdated.signal,
  })
  stop()
  if (answer === 'load') loadChanged()
}

/** `null` if the file has gone, and undefined if there is no news. */
async function newStamp(): Promise<string | null | undefined> {
  const { ref, disk } = useEditor.getState().file ?? {}
  const result = ref?.stamp ? await host.currentStamp() : undefined
  return result?.ok && result.value !== (disk === 'missing' ? null : ref!.stamp) ? result.value : undefined
}

/** Takes in any change on disk, and reloads if there are no edits. Resolves to whether a new one meets unsaved edits. */
export async function lookAtDisk(): Promise<boolean> {
  const stamp = await newStamp()
  if (stamp === undefined) return false
  const { name, ref } = useEditor.getState().file!
  if (stamp === null) {
    updateFile({ disk: 'missing' })
    notify(`${name} is no longer on disk. Save the map to keep it.`, 'refusal')
    return false
  }
  const result = await host.readCurrent()
  try {
    if (!result.ok) throw new Refusal(result.message)
    return takeIn(openMap(result.value.bytes, result.value.name), result.value.stamp)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    updateFile({ ref: { ...ref!, stamp }, disk: 'changed' })
    notify(`${name} has changed on disk, but was not reloaded. ${error.message}`, 'refusal')
    return false
  }
}

function takeIn(found: MapFile, stamp: string | undefined): boolean {
  commitGesture()
  const { file, doc, saved } = useEditor.getState()
  const edited = isUnsaved({ ...useEditor.getState(), file: undefined })
  const theirs = adoptText(doc, found.doc)
  const news = { map: { ...found, doc: theirs }, ref: { ...file!.ref!, stamp } }
  if (sameText(saved, theirs)) {
    updateFile({ ...news, disk: edited && file!.disk === 'changed' ? 'changed' : undefined })
    return false
  }
  const conflict = edited && !sameText(doc, theirs)
  useEditor.setState({ saved: theirs, file: { ...file!, ...news, disk: conflict ? 'changed' : undefined } })
  if (!edited) loadChanged()
  return conflict
}

/** Gives up the unsaved edits for what is on disk now, as one undo step. */
export function reload(): Promise<void> {
  return exclusively(async () => {
    const result = await host.readCurrent()
    if (!result.ok) return notify(`Not reloaded. ${result.message}`, 'refusal')
    const found = sayingRefusal(() => openMap(result.value.bytes, result.value.name))
    if (!found) return
    takeIn(found, result.value.stamp)
    loadSaved()
    notify('Reloaded. Undo brings your version back.')
  })
}

function loadChanged(): void {
  loadSaved()
  notify(`${useEditor.getState().file!.name} changed on disk, and was reloaded.`)
}

function loadSaved(): void {
  replaceDocument('Reload from disk', useEditor.getState().saved, { fromDisk: true })
  updateFile({ disk: undefined })
}

export function updateFile(change: Partial<OpenFile>): void {
  useEditor.setState(({ file }) => ({ file: file && { ...file, ...change } }))
}
