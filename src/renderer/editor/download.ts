// A save that went out as a download. A page never learns whether one was cancelled, so the map stays unsaved, and
// keeps its recovery copy, until the user says that the file has arrived.
import { sameText } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import type { FileRef, SaveAnswer } from '../../shared/host'
import { host } from '../host'
import { exclusively } from './disk'
import { isUnsaved, useEditor } from './editor'
import { dismiss, notify, show, type Notice } from '../ui/notices'
import { ask } from '../ui/questions'

let awaited: { doc: MapDocument; notice: Notice } | undefined

export function awaitDownload(doc: MapDocument, { id, name }: FileRef): void {
  if (!isUnsaved(useEditor.getState())) return notify(`${name} was sent to your downloads.`)
  const confirm = async (): Promise<void> => {
    if (awaited?.notice !== notice) return
    forgetDownload()
    await host.setCurrentFile(id)
    useEditor.setState(({ file }) => ({ saved: doc, file: { name, map: file!.map, ref: { id, name } } }))
  }
  const notice: Notice = {
    kind: 'info',
    message: `${name} was sent to your downloads. It counts as unsaved until you say that it has arrived.`,
    reply: { label: 'It has arrived', run: () => void exclusively(confirm) },
  }
  awaited = { doc, notice }
  show(notice)
}

export function forgetDownload(): void {
  if (awaited) dismiss(awaited.notice)
  awaited = undefined
}

/** Whether a download that is not yet confirmed holds the map as it is now. */
export function isDownloaded(): boolean {
  return !!awaited && sameText(awaited.doc, useEditor.getState().doc)
}

export function askAboutDownload(name: string): Promise<SaveAnswer> {
  return ask({
    title: `Has ${name} arrived in your downloads?`,
    detail: 'If the download was cancelled, your changes are lost when you go on.',
    answers: { cancel: 'Cancel', save: 'Download again', discard: 'It has arrived' },
    dismissed: 'cancel',
  })
}
