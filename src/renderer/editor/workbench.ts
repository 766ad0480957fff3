// Opening and saving, over whichever host this is.
import { forgetBlocks } from '../../shared/document/block-cache'
import { parseDocument, type MapDocument } from '../../shared/document/document'
import { UTF_8 } from '../../shared/document/encoding'
import { openMap, saveMap } from '../../shared/document/file'
import { EMPTY_HISTORY } from '../../shared/document/history'
import type { OpenedFile, Result, SaveAnswer } from '../../shared/host'
import { Refusal } from '../../shared/refusal'
import { host } from '../host'
import { exclusively, lookAtDisk } from './disk'
import { askAboutDownload, awaitDownload, forgetDownload, isDownloaded } from './download'
import { isUnsaved, useEditor, type OpenFile } from './editor'
import { commitGesture } from './edits'
import { dismiss, dismissPassing, notify, show as showNotice, useNotices, type Notice } from '../ui/notices'
import { ask } from '../ui/questions'

const NOT_SAVED = 'Not saved.'
/** After so long, a save in place says that it is under way. */
const SLOW_MS = 1500

/** Passes a host's success through, and tells the user of a failure. */
export function valueOrSay<T>(result: Result<T>): T | undefined {
  if (result.ok) return result.value
  if (!result.cancelled) notify(result.message, 'error')
  return undefined
}

export async function open(result: Result<OpenedFile>): Promise<void> {
  const file = valueOrSay(result)
  if (!file) return
  try {
    const { bytes, ...ref } = file
    const map = openMap(bytes, ref.name)
    if (await mayDiscard()) await show({ name: ref.name, map, ref })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(`${file.name} cannot be opened. ${error.message}`, 'error')
  }
}

/** Opens a map that has no file yet. Resolves to false if the user keeps the one that is open. */
export async function openUntitled(name: string, text: string): Promise<boolean> {
  if (!(await mayDiscard())) return false
  await show({ name, map: { doc: parseDocument(text), encoding: UTF_8 } })
  return true
}

export async function close(): Promise<void> {
  if (await mayDiscard()) await show(undefined)
}

/** Puts a map in place of the open one, without asking. */
export function show(file: OpenFile | undefined): Promise<void> {
  return exclusively(async () => {
    await host.setCurrentFile(file?.ref?.id ?? null)
    const doc: MapDocument = file?.map.doc ?? parseDocument('')
    forgetBlocks()
    forgetDownload()
    dismissPassing()
    useEditor.setState(({ opened }) => ({
      file,
      opened: opened + 1,
      doc,
      saved: doc,
      original: doc,
      history: EMPTY_HISTORY,
      selection: [],
    }))
  })
}

/** Resolves to whether the map was written or downloaded. If not, the old file and the edits are both as they were. */
export function save(how: 'save' | 'saveAs' = 'save'): Promise<boolean> {
  commitGesture()
  return exclusively(async () => {
    const agreed = how === 'save' ? await howToSaveInPlace() : how
    const { file, doc } = useEditor.getState()
    if (!file || agreed === 'cancel') return false
    const inPlace = agreed === 'save' && !!file.ref?.stamp
    const saving = host[agreed](file.name, (name) => saveMap(file.map, doc, name), file.ref?.stamp)
    const result = await (inPlace ? sayingIfSlow(saving) : saving)
    if (!result.ok && !result.cancelled) {
      const advice = inPlace ? ' Use File › Save As to keep your edits.' : ''
      notify(`${NOT_SAVED} ${result.message.replace(/\.?$/, '.')}${advice}`, 'error')
    }
    if (!result.ok) return false
    forgetDownload()
    if (result.value.unconfirmed) awaitDownload(doc, result.value)
    else useEditor.setState({ saved: doc, file: { name: result.value.name, map: file.map, ref: result.value } })
    for (const notice of useNotices.getState().notices) if (notice.message.startsWith(NOT_SAVED)) dismiss(notice)
    return true
  })
}

async function sayingIfSlow<T>(work: Promise<T>): Promise<T> {
  const notice: Notice = { kind: 'info', message: 'Still saving…' }
  const timer = setTimeout(() => showNotice(notice), SLOW_MS)
  return work.finally(() => {
    clearTimeout(timer)
    dismiss(notice)
  })
}

async function howToSaveInPlace(): Promise<'save' | 'saveAs' | 'cancel'> {
  await sayingIfSlow(lookAtDisk())
  const { file } = useEditor.getState()
  if (file?.disk !== 'changed') return 'save'
  return ask({
    title: `Overwrite the changes that were made to ${file.name} on disk?`,
    detail: 'Another program has changed the file. Saving here replaces its version with yours.',
    answers: { saveAs: 'Save As…', save: 'Overwrite', cancel: 'Cancel' },
    dismissed: 'cancel',
  })
}

/** Asks about unsaved edits, if there are any, and saves them if told to. */
export async function mayDiscard(): Promise<boolean> {
  commitGesture()
  const state = useEditor.getState()
  if (!state.file || !isUnsaved(state)) return true
  const answer = await (isDownloaded() ? askAboutDownload : (host.askToSave ?? askInWindow))(state.file.name)
  if (answer !== 'save') return answer === 'discard'
  // A download is asked about in its turn.
  return (await save()) && (!isDownloaded() || mayDiscard())
}

function askInWindow(name: string): Promise<SaveAnswer> {
  return ask({
    title: `Save the changes to ${name}?`,
    detail: "They are lost if you don't.",
    answers: { save: 'Save', discard: "Don't save", cancel: 'Cancel' },
    dismissed: 'cancel',
  })
}

/** The open map's name with another extension. */
export function exportName(extension: string): string {
  return `${(useEditor.getState().file?.name ?? 'map').replace(/\.xodrz?$/i, '')}.${extension}`
}
