import { sameText } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import { saveMap } from '../../shared/document/file'
import type { FileRef, SaveAnswer } from '../../shared/host'
import type { Notice } from '../ui/notices'
import type { Disk } from './disk'
import type { Edits } from './edits'
import { isUnsaved, type EditorBase } from './state'

/** After so long, a save in place says that it is under way. */
const SLOW_MS = 1500

export class Saving {
  /**
   * A save that went out as a download. A page never learns whether one was cancelled, so the map stays unsaved, and
   * keeps its recovery copy, until the user says that the file has arrived.
   */
  private download: { doc: MapDocument; notice: Notice } | undefined

  constructor(
    private readonly editor: EditorBase,
    private readonly edits: Edits,
    private readonly disk: Disk,
  ) {}

  /** Resolves to whether the map was written or downloaded. If not, the old file and the edits are both as they were. */
  async save(how: 'save' | 'saveAs' = 'save'): Promise<boolean> {
    this.edits.commitGesture()
    return !!(await this.disk.inTurn(() => this.write(how)))
  }

  /** Asks about unsaved edits, if there are any, and saves them if told to. */
  async mayDiscard(): Promise<boolean> {
    this.edits.commitGesture()
    const state = this.editor.state.getState()
    if (!isUnsaved(state)) return true
    const answer = await this.askToSave(state.file.name)
    if (answer !== 'save') return answer === 'discard'
    // A download is asked about in its turn.
    return (await this.save()) && (!this.isDownloaded() || this.mayDiscard())
  }

  /** The map's name with another extension. */
  exportName(extension: string): string {
    return `${this.editor.state.getState().file.name.replace(/\.xodrz?$/i, '')}.${extension}`
  }

  private async write(how: 'save' | 'saveAs'): Promise<boolean> {
    const { host, notices, state } = this.editor
    const agreed = how === 'save' ? await this.howToSaveInPlace() : how
    if (agreed === 'cancel') return false
    const { file, doc } = state.getState()
    const inPlace = agreed === 'save' && !!file.ref?.stamp
    const saving = host[agreed](file.name, (name) => saveMap(file.map, doc, name), file.ref?.stamp)
    const result = await (inPlace ? this.sayingIfSlow(saving) : saving)
    if (!result.ok && !result.cancelled) {
      const advice = inPlace ? ' Use File › Save As to keep your edits.' : ''
      notices.show({
        kind: 'error',
        message: `Not saved. ${result.message.replace(/\.?$/, '.')}${advice}`,
        failedSave: true,
      })
    }
    if (!result.ok) return false
    this.forgetDownload()
    if (result.value.unconfirmed) this.awaitDownload(doc, result.value)
    else state.setState({ saved: doc, file: { name: result.value.name, map: file.map, ref: result.value } })
    notices.dismissAll(({ failedSave }) => !!failedSave)
    return true
  }

  private async howToSaveInPlace(): Promise<'save' | 'saveAs' | 'cancel'> {
    await this.sayingIfSlow(this.disk.look())
    const { file } = this.editor.state.getState()
    if (file.disk !== 'changed') return 'save'
    return this.editor.questions.ask({
      title: `Overwrite the changes that were made to ${file.name} on disk?`,
      detail: 'Another program has changed the file. Saving here replaces its version with yours.',
      answers: { saveAs: 'Save As…', save: 'Overwrite', cancel: 'Cancel' },
      dismissed: 'cancel',
    })
  }

  private sayingIfSlow<T>(work: Promise<T>): Promise<T> {
    const { notices } = this.editor
    const notice: Notice = { kind: 'info', message: 'Still saving…' }
    const timer = setTimeout(() => notices.show(notice), SLOW_MS)
    return work.finally(() => {
      clearTimeout(timer)
      notices.dismiss(notice)
    })
  }

  private askToSave(name: string): Promise<SaveAnswer> {
    const { host, questions } = this.editor
    if (this.isDownloaded())
      return questions.ask({
        title: `Has ${name} arrived in your downloads?`,
        detail: 'If the download was cancelled, your changes are lost when you go on.',
        answers: { cancel: 'Cancel', save: 'Download again', discard: 'It has arrived' },
        dismissed: 'cancel',
      })
    if (host.askToSave) return host.askToSave(name)
    return questions.ask({
      title: `Save the changes to ${name}?`,
      detail: "They are lost if you don't.",
      answers: { save: 'Save', discard: "Don't save", cancel: 'Cancel' },
      dismissed: 'cancel',
    })
  }

  private awaitDownload(doc: MapDocument, { id, name }: FileRef): void {
    const { host, notices, state } = this.editor
    if (!isUnsaved(state.getState())) return notices.say(`${name} was sent to your downloads.`)
    const confirm = async (): Promise<void> => {
      if (this.download?.notice !== notice) return
      this.forgetDownload()
      await host.setCurrentFile(id)
      state.setState(({ file }) => ({ saved: doc, file: { name, map: file.map, ref: { id, name } } }))
    }
    const notice: Notice = {
      kind: 'info',
      message: `${name} was sent to your downloads. It counts as unsaved until you say that it has arrived.`,
      reply: { label: 'It has arrived', run: () => void this.disk.inTurn(confirm) },
    }
    this.download = { doc, notice }
    notices.show(notice)
  }

  private forgetDownload(): void {
    if (this.download) this.editor.notices.dismiss(this.download.notice)
    this.download = undefined
  }

  /** Whether a download that is not yet confirmed holds the map as it is now. */
  private isDownloaded(): boolean {
    return !!this.download && sameText(this.download.doc, this.editor.doc)
  }
}
