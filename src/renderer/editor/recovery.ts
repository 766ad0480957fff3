// The recovery copies that earlier windows left behind.
import { createStore } from 'zustand/vanilla'
import { sameText } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import { openMap, type MapFile } from '../../shared/document/file'
import { findCopy, readCopy, type Copy } from '../../shared/document/recovery'
import { adoptText } from '../../shared/document/splice'
import type { FileRef, Host } from '../../shared/host'
import { attempt } from '../../shared/host/common'
import { memoised } from '../../shared/memo'
import { isHeld } from '../host/copy-locks'
import type { Services } from './services'
import { isUnsaved, type OpenFile } from './state'
import type { Workbench } from './workbench'

export const recoveryOf = memoised((workbench: Workbench) => new Recovery(workbench))

export function isOfFile({ ref }: Copy, file: FileRef | undefined): boolean {
  return !!ref && !!file && (ref.path ? ref.path === file.path : ref.id === file.id)
}

class Recovery {
  /** The newest first. */
  readonly state = createStore<{ offered: Copy[]; busy: boolean }>(() => ({ offered: [], busy: false }))
  private readonly services: Services
  private readonly found: Promise<void>

  constructor(private readonly workbench: Workbench) {
    this.services = workbench.services
    this.found = this.findCopies()
  }

  /** Removes the copies of an untitled map that hold just what has come back in another way. */
  async dropCopiesOf(name: string, doc: MapDocument): Promise<void> {
    await this.found
    for (const copy of this.state.getState().offered.filter((each) => !each.ref && each.name === name))
      await this.settle(copy, 'read', async () =>
        sameText((await readCopy(this.services.host.copies, copy)).doc, doc) ? 'remove' : undefined,
      )
  }

  discard(copy: Copy): Promise<void> {
    return this.settle(copy, 'discarded', async () => {
      const answer = await this.services.questions.ask({
        title: `Discard the unsaved work on ${copy.name}?`,
        detail: 'It cannot be brought back.',
        answers: { cancel: 'Cancel', discard: 'Discard' },
        dismissed: 'cancel',
      })
      return answer === 'discard' ? 'remove' : undefined
    })
  }

  restore(copy: Copy): Promise<void> {
    const { workbench } = this
    const { host, notices } = this.services
    return this.settle(copy, 'restored', async () => {
      if (!(await workbench.mayDiscard())) return undefined
      const file = await fileOf(host, copy)
      const map = await readCopy(host.copies, copy)
      if (file) await showAsEdit(workbench, file, map, file.ref!.stamp !== copy.ref!.stamp)
      else await workbench.show({ name: copy.name, map, disk: 'missing' })
      if (!file && copy.ref)
        notices.say(`${copy.name} itself is out of this window's reach, so Save asks where the map goes.`)
      // The old copy goes only once this window has its own.
      return (await workbench.copy.update()) ? 'remove' : 'leave'
    })
  }

  private async findCopies(): Promise<void> {
    const store = this.services.host.copies
    // A store that cannot be read cannot be written either, which is said at the first edit.
    const ids = await store.list().catch(() => [])
    const copies = await Promise.all(ids.map(async (id) => ((await isHeld(id)) ? undefined : findCopy(store, id))))
    this.state.setState({ offered: copies.filter((copy) => !!copy).sort((a, b) => b.time - a.time) })
  }

  /** `work` resolves to what becomes of the copy, or to nothing if it stays on offer. */
  private async settle(copy: Copy, done: string, work: () => Promise<'remove' | 'leave' | undefined>): Promise<void> {
    const { host, notices } = this.services
    this.state.setState({ busy: true })
    const result = await attempt(async () => {
      const fate = await work()
      // Its window may have been asleep or cut off when the copy was offered.
      if (fate === 'remove' && (await host.copies.list()).includes(copy.id) && !(await isHeld(copy.id)))
        await host.copies.keep(copy.id, [])
      if (fate) this.state.setState(({ offered }) => ({ offered: offered.filter((each) => each !== copy) }))
    })
    if (!result.ok) notices.say(`The work on ${copy.name} was not ${done}. ${result.message}`, 'error')
    this.state.setState({ busy: false })
  }
}

/** The copy's file as it is on disk now, if the host can reach it and it is still a map. */
async function fileOf(host: Host, copy: Copy): Promise<OpenFile | undefined> {
  const recent = (await host.recentFiles()).find((ref) => isOfFile(copy, ref))
  const result = recent && (await host.openRecent(recent.id))
  if (!result?.ok) return undefined
  const { bytes, ...ref } = result.value
  const map = await attempt(async () => openMap(bytes, ref.name))
  return map.ok ? { name: ref.name, map: map.value, ref } : undefined
}

/** As one step from the file, so that Changes shows the work and Undo takes it back. */
function showAsEdit(workbench: Workbench, file: OpenFile, work: MapFile, changedSince: boolean): Promise<void> {
  const map = changedSince ? { ...file.map, encoding: work.encoding } : file.map
  return workbench.show({ ...file, map }, ({ doc, state, edits, disk, notices }) => {
    edits.replaceDocument('Restore unsaved work', adoptText(doc, work.doc))
    if (!changedSince || !isUnsaved(state.getState())) return
    disk.updateFile({ disk: 'changed' })
    notices.say(
      `${file.name} has changed on disk since this work was begun. Changes shows how the two differ.`,
      'refusal',
    )
  })
}
