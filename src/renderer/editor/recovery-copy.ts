import { CopyWriter } from '../../shared/document/recovery'
import { newId } from '../host/place'
import type { Services } from './services'
import { isUnsaved, type EditorBase, type OpenFile } from './state'

/** Edits are gathered for this long, which is about the most that a crash can cost. */
const GATHER_MS = 500
const NOT_KEPT =
  'No recovery copy can be kept, so new edits are in this window only. Use Save or Save As before you leave it.'

/** A window's recovery copy, which exists for as long as there is unsaved work. */
export class RecoveryCopy {
  readonly id = newId()
  private readonly writer: CopyWriter
  private editor: EditorBase | undefined
  private queue = Promise.resolve(true)
  private gathering = false
  private editedAt = 0
  /** The file that the parts in the store were written for. */
  private copied: OpenFile | undefined
  private failing = false

  constructor(private readonly services: Services) {
    this.writer = new CopyWriter(services.host.copies, this.id)
  }

  /** With no editor, the copy is removed. */
  follow(editor: EditorBase | undefined): Promise<boolean> {
    this.editor = editor
    this.editedAt = Date.now()
    editor?.state.subscribe(({ doc, file }, before) => {
      if (doc === before.doc && file === before.file) return
      this.editedAt = Date.now()
      // After a save, the window may close at once.
      if (file !== before.file) void this.update()
      else this.updateSoon()
    })
    return this.update()
  }

  updateSoon(): void {
    if (this.gathering) return
    this.gathering = true
    setTimeout(async () => {
      await this.queue
      this.gathering = false
      await this.update()
    }, GATHER_MS)
  }

  /** Resolves to whether the copy is now up to date. */
  update(): Promise<boolean> {
    return (this.queue = this.queue.then(async () => {
      try {
        await this.writeOrRemove()
        this.failing = false
      } catch (error) {
        if (!this.failing) this.services.notices.say(`${NOT_KEPT} ${(error as Error).message}`, 'error')
        this.failing = true
      }
      return !this.failing
    }))
  }

  private async writeOrRemove(): Promise<void> {
    const { writer, copied } = this
    const state = this.editor?.state.getState()
    if (state && isUnsaved(state)) {
      const { name, ref, map, disk } = (this.copied = state.file)
      // With no stamp, a change on disk that the user has not taken in is still known as one after a restore.
      const origin = ref && disk === 'changed' ? { ...ref, stamp: undefined } : ref
      await writer.write({ name, ref: origin, time: this.editedAt, encoding: map.encoding, doc: state.doc })
    } else if (copied && copied === state?.file) {
      // The edits were taken back, and others will most likely follow.
      await writer.withdraw()
    } else if (copied) {
      await writer.remove()
      this.copied = undefined
    }
  }
}
