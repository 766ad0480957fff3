// Opening and saving, over whichever host this is.
import { create } from 'zustand'
import { sameText } from '../../shared/document/difference'
import { parseDocument, type MapDocument } from '../../shared/document/document'
import { UTF_8 } from '../../shared/document/encoding'
import { openMap, saveMap, type MapFile } from '../../shared/document/file'
import { EMPTY_HISTORY } from '../../shared/document/history'
import type { OpenedFile, Result, SaveAnswer } from '../../shared/host'
import { Refusal } from '../../shared/refusal'
import { host } from '../host'
import { useEditor, type EditorState } from './editor'
import { commitGesture } from './edits'
import { notify } from './notices'

/** The window's own form of the question, for a host that has none. */
export const useSaveQuestion = create<{ asked?: { name: string; answer(answer: SaveAnswer): void } }>(() => ({}))

export function isUnsaved({ doc, saved }: EditorState): boolean {
  return doc !== saved && !sameText(saved, doc)
}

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
    const map = openMap(file.bytes)
    if (await mayDiscard()) await show({ name: file.name, map }, file.id)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(`${file.name} cannot be opened. ${error.message}`, 'error')
  }
}

/** Opens a map that has no file yet. Resolves to false if the user keeps the one that is open. */
export async function openUntitled(name: string, text: string): Promise<boolean> {
  if (!(await mayDiscard())) return false
  await show({ name, map: { doc: parseDocument(text), encoding: UTF_8 } }, null)
  return true
}

export async function close(): Promise<void> {
  if (await mayDiscard()) await show(undefined, null)
}

async function show(file: { name: string; map: MapFile } | undefined, id: string | null): Promise<void> {
  await host.setCurrentFile(id)
  const doc: MapDocument = file?.map.doc ?? parseDocument('')
  useEditor.setState(({ opened }) => ({
    file,
    opened: opened + 1,
    doc,
    saved: doc,
    history: EMPTY_HISTORY,
    selection: [],
  }))
}

/** Resolves to whether the map was written. If not, the old file and the edits are both as they were. */
export async function save(how: 'save' | 'saveAs' = 'save'): Promise<boolean> {
  commitGesture()
  const { file, doc, opened } = useEditor.getState()
  if (!file) return false
  const result = await host[how](file.name, (name) => saveMap(file.map, doc, name))
  if (!result.ok && !result.cancelled) notify(`Not saved. ${result.message}`, 'error')
  if (result.ok && useEditor.getState().opened === opened)
    useEditor.setState({ saved: doc, file: { ...file, name: result.value.name } })
  return result.ok
}

/** Asks about unsaved edits, if there are any, and saves them if told to. */
export async function mayDiscard(): Promise<boolean> {
  commitGesture()
  const state = useEditor.getState()
  if (!state.file || !isUnsaved(state)) return true
  const answer = await (host.askToSave ?? askInWindow)(state.file.name)
  return answer === 'save' ? save() : answer === 'discard'
}

function askInWindow(name: string): Promise<SaveAnswer> {
  return new Promise<SaveAnswer>((answer) => useSaveQuestion.setState({ asked: { name, answer } })).finally(() =>
    useSaveQuestion.setState({ asked: undefined }),
  )
}

/** The open map's name with another extension. */
export function exportName(extension: string): string {
  return `${(useEditor.getState().file?.name ?? 'map').replace(/\.xodrz?$/i, '')}.${extension}`
}

/** Resolves when the files that were waiting for the window have been opened. */
export async function connectHost(): Promise<void> {
  host.onCloseRequest(mayDiscard)
  let title = ''
  useEditor.subscribe((state) => {
    const [name, unsaved] = [state.file?.name ?? null, isUnsaved(state)]
    if (title !== (title = `${unsaved} ${name}`)) host.setTitle(name, unsaved)
  })
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), true)
  addEventListener('drop', onDrop, true)

  let opening = Promise.resolve()
  await host.onFile((file) => (opening = opening.finally(() => open(file))))
  await opening
}

function onDrop(event: DragEvent): void {
  const [file] = event.dataTransfer?.files ?? []
  if (!file) return
  event.preventDefault()
  event.stopPropagation()
  void host
    .openDropped(
      file,
      [...event.dataTransfer!.items].find(({ kind }) => kind === 'file'),
    )
    .then(open)
}
