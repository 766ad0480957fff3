// The recovery copies that earlier windows left behind.
import { create } from 'zustand'
import { sameText } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import { openMap, type MapFile } from '../../shared/document/file'
import { findCopy, readCopy, type Copy } from '../../shared/document/recovery'
import { adoptText } from '../../shared/document/splice'
import type { FileRef } from '../../shared/host'
import { attempt } from '../../shared/host/common'
import { host } from '../host'
import { updateFile } from './disk'
import { isUnsaved, useEditor, type OpenFile } from './editor'
import { replaceDocument } from './edits'
import { mayDiscard, show } from './workbench'
import { notify } from '../ui/notices'
import { ask } from '../ui/questions'
import { isInUse, updateCopy } from './recovery-copy'

/** The newest first. */
export const useRecovery = create<{ offered: Copy[]; busy: boolean }>(() => ({ offered: [], busy: false }))

let offering: Promise<void> | undefined

export function offerCopies(): Promise<void> {
  return (offering = findOffers())
}

async function findOffers(): Promise<void> {
  // A store that cannot be read cannot be written either, which is said at the first edit.
  const ids = await host.copies.list().catch(() => [])
  const copies = await Promise.all(ids.map(async (id) => ((await isInUse(id)) ? undefined : findCopy(host.copies, id))))
  useRecovery.setState({ offered: copies.filter((copy) => !!copy).sort((a, b) => b.time - a.time) })
}

export function isOfFile({ ref }: Copy, file: FileRef | undefined): boolean {
  return !!ref && !!file && (ref.path ? ref.path === file.path : ref.id === file.id)
}

export function putOff(): void {
  useRecovery.setState({ offered: [] })
}

/** Removes the copies of an untitled map that hold just what has come back in another way. */
export async function dropCopiesOf(name: string, doc: MapDocument): Promise<void> {
  await offering
  for (const copy of useRecovery.getState().offered.filter((each) => !each.ref && each.name === name))
    await settle(copy, 'read', async () =>
      sameText((await readCopy(host.copies, copy)).doc, doc) ? 'remove' : undefined,
    )
}

export function discard(copy: Copy): Promise<void> {
  return settle(copy, 'discarded', async () => {
    const answer = await ask({
      title: `Discard the unsaved work on ${copy.name}?`,
      detail: 'It cannot be brought back.',
      answers: { cancel: 'Cancel', discard: 'Discard' },
      dismissed: 'cancel',
    })
    return answer === 'discard' ? 'remove' : undefined
  })
}

export function restore(copy: Copy): Promise<void> {
  return settle(copy, 'restored', async () => {
    if (!(await mayDiscard())) return undefined
    const file = await fileOf(copy)
    const map = await readCopy(host.copies, copy)
    if (file) await showAsEdit(file, map, file.ref!.stamp !== copy.ref!.stamp)
    else await show({ name: copy.name, map, disk: 'missing' })
    if (!file && copy.ref) notify(`${copy.name} itself is out of this window's reach, so Save asks where the map goes.`)
    // The old copy goes only once this window has its own.
    return (await updateCopy()) ? 'remove' : 'leave'
  })
}

/** `work` resolves to what becomes of the copy, or to nothing if it stays on offer. */
async function settle(copy: Copy, done: string, work: () => Promise<'remove' | 'leave' | undefined>): Promise<void> {
  useRecovery.setState({ busy: true })
  const result = await attempt(async () => {
    const fate = await work()
    // Its window may have been asleep or cut off when the copy was offered.
    if (fate === 'remove' && (await isAbandoned(copy.id))) await host.copies.keep(copy.id, [])
    if (fate) useRecovery.setState(({ offered }) => ({ offered: offered.filter((each) => each !== copy) }))
  })
  if (!result.ok) notify(`The work on ${copy.name} was not ${done}. ${result.message}`, 'error')
  useRecovery.setState({ busy: false })
}

async function isAbandoned(id: string): Promise<boolean> {
  return (await host.copies.list()).includes(id) && !(await isInUse(id))
}

/** The copy's file as it is on disk now, if the host can reach it and it is still a map. */
async function fileOf(copy: Copy): Promise<OpenFile | undefined> {
  const recent = (await host.recentFiles()).find((ref) => isOfFile(copy, ref))
  const result = recent && (await host.openRecent(recent.id))
  if (!result?.ok) return undefined
  const { bytes, ...ref } = result.value
  const map = await attempt(async () => openMap(bytes, ref.name))
  return map.ok ? { name: ref.name, map: map.value, ref } : undefined
}

/** As one step from the file, so that Changes shows the work and Undo takes it back. */
async function showAsEdit(file: OpenFile, work: MapFile, changedSince: boolean): Promise<void> {
  await show({ ...file, map: changedSince ? { ...file.map, encoding: work.encoding } : file.map })
  replaceDocument('Restore unsaved work', adoptText(useEditor.getState().doc, work.doc))
  if (!changedSince || !isUnsaved(useEditor.getState())) return
  updateFile({ disk: 'changed' })
  notify(`${file.name} has changed on disk since this work was begun. Changes shows how the two differ.`, 'refusal')
}
