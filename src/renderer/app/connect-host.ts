import { host } from '../host'
import { openLessonFile } from '../features/lessons/open'
import { watchDisk } from '../editor/disk'
import { isUnsaved, useEditor } from '../editor/editor'
import { mayDiscard, open } from '../editor/workbench'
import { followLinks } from './links'
import { ask } from '../ui/questions'
import { offerCopies } from '../editor/recovery'
import { dropCopy, keepCopy } from '../editor/recovery-copy'
import { connectSettings } from '../host/settings'

/** Resolves when the files that were waiting for the window have been opened. */
export async function connectHost(): Promise<void> {
  host.onCloseRequest(async () => {
    const mayClose = await mayDiscard()
    if (mayClose) await dropCopy()
    return mayClose
  })
  host.onClickNeeded?.(async (name) => {
    const answer = await ask({
      title: `${name} is ready`,
      detail: 'The browser needs a click before it asks where the file goes.',
      answers: { pick: 'Choose a place…', cancel: 'Cancel' },
      dismissed: 'cancel',
    })
    return answer === 'pick'
  })
  let title = ''
  // At once, since the host guards the window's closing by it.
  useEditor.subscribe((state) => {
    const [name, unsaved] = [state.file?.name ?? null, isUnsaved(state)]
    if (title !== (title = `${unsaved} ${name}`)) host.setTitle(name, unsaved)
  })
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), true)
  addEventListener('drop', onDrop, true)
  keepCopy()
  watchDisk()
  void offerCopies()
  await connectSettings(host.settings)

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
