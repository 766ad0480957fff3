import { host } from '../host'
import { openLessonFile } from '../lessons/open'
import { watchDisk } from './disk'
import { isUnsaved, useEditor } from './editor'
import { mayDiscard, open } from './files'
import { followLinks } from './links'
import { offerCopies } from './recovery'
import { dropCopy, keepCopy } from './recovery-copy'
import { unhurried } from './unhurried'

/** Resolves when the files that were waiting for the window have been opened. */
export async function connectHost(): Promise<void> {
  host.onCloseRequest(async () => {
    const mayClose = await mayDiscard()
    if (mayClose) await dropCopy()
    return mayClose
  })
  let title = ''
  const showTitle = (): void => {
    const state = useEditor.getState()
    const [name, unsaved] = [state.file?.name ?? null, isUnsaved(state)]
    if (title !== (title = `${unsaved} ${name}`)) host.setTitle(name, unsaved)
  }
  // After a save, the window may close at once.
  useEditor.subscribe(({ file }, before) => (file === before.file ? unhurried(showTitle) : showTitle()))
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), true)
  addEventListener('drop', onDrop, true)
  keepCopy()
  watchDisk()
  void offerCopies()

  let opening = Promise.resolve()
  await host.onFile((file) => (opening = opening.finally(() => open(file))))
  await opening
  // Not awaited: a slow site must not keep the window blank.
  void followLinks()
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
    .then(/\.md$/i.test(file.name) ? openLessonFile : open)
}
