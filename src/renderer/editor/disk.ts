// What other programs do to the open file.
import { sameText } from '../../shared/document/difference'
import { openMap } from '../../shared/document/file'
import { adoptText } from '../../shared/document/splice'
import type { OpenedFile } from '../../shared/host'
import { orReason } from '../../shared/refusal'
import type { Edits } from './edits'
import type { EditorBase, OpenFile } from './state'

export class Disk {
  constructor(
    private readonly editor: EditorBase,
    private readonly edits: Edits,
  ) {}

  /** Undefined if the map was closed while it waited: the host's current file is then another map's. */
  inTurn<T>(work: () => Promise<T>): Promise<T | undefined> {
    return this.editor.inTurn(async () => (this.editor.signal.aborted ? undefined : work()))
  }

  /** `null` if the file has gone, and undefined if there is no news. */
  async newStamp(): Promise<string | null | undefined> {
    const { ref, disk } = this.file
    const result = ref?.stamp ? await this.editor.host.currentStamp() : undefined
    return result?.ok && result.value !== (disk === 'missing' ? null : ref!.stamp) ? result.value : undefined
  }

  /** Takes in any change on disk, and reloads if there are no edits. Resolves to whether a new one meets unsaved edits. */
  async look(): Promise<boolean> {
    const { host, notices } = this.editor
    const stamp = await this.newStamp()
    if (stamp === undefined) return false
    const { name, ref } = this.file
    if (stamp === null) {
      this.updateFile({ disk: 'missing' })
      notices.say(`${name} is no longer on disk. Save the map to keep it.`, 'refusal')
      return false
    }
    const result = await host.readCurrent()
    const outcome = result.ok ? orReason(() => this.takeIn(result.value)) : result.message
    if (typeof outcome !== 'string') return outcome
    this.updateFile({ ref: { ...ref!, stamp }, disk: 'changed' })
    notices.say(`${name} has changed on disk, but was not reloaded. ${outcome}`, 'refusal')
    return false
  }

  /** Gives up the unsaved edits for what is on disk now, as one undo step. */
  reload(): Promise<void> {
    const { host, notices } = this.editor
    return this.inTurn(async () => {
      const result = await host.readCurrent()
      if (!result.ok) return notices.say(`Not reloaded. ${result.message}`, 'refusal')
      if (notices.sayingRefusal(() => this.takeIn(result.value)) === undefined) return
      this.loadSaved('Reloaded. Undo brings your version back.')
    })
  }

  /** Puts what was last seen on disk in the document's place. */
  loadSaved(message: string = `${this.file.name} changed on disk, and was reloaded.`): void {
    this.edits.replaceDocument('Reload from disk', this.editor.state.getState().saved, { fromDisk: true })
    this.updateFile({ disk: undefined })
    this.editor.notices.say(message)
  }

  updateFile(change: Partial<OpenFile>): void {
    this.editor.state.setState({ file: { ...this.file, ...change } })
  }

  private get file(): OpenFile {
    return this.editor.state.getState().file
  }

  private takeIn({ bytes, name, stamp }: OpenedFile): boolean {
    const found = openMap(bytes, name)
    this.edits.commitGesture()
    const { file, doc, saved } = this.editor.state.getState()
    const edited = !sameText(saved, doc)
    const theirs = adoptText(doc, found.doc)
    const news = { map: { ...found, doc: theirs }, ref: { ...file.ref!, stamp } }
    if (sameText(saved, theirs)) {
      this.updateFile({ ...news, disk: edited && file.disk === 'changed' ? 'changed' : undefined })
      return false
    }
    const conflict = edited && !sameText(doc, theirs)
    this.editor.state.setState({ saved: theirs, file: { ...file, ...news, disk: conflict ? 'changed' : undefined } })
    if (!edited) this.loadSaved()
    return conflict
  }
}
