import type { OpenedFile, Result } from '../../shared/host'
import { COPY_ABANDONED_MS } from '../../shared/host/common'
import { importerOf } from '../../shared/import/list'
import { isUnsaved } from '../editor/state'
import type { Workbench } from '../editor/workbench'
import { watchDisk } from '../features/files/watch-disk'
import { dropUnderlays } from '../features/imagery/commands'
import { showImport } from '../features/import/commands'
import { openLessonFile } from '../features/lessons/open'
import { lessonOf } from '../features/lessons/taking'
import { openAtFault } from '../features/problems/open-at-fault'
import { holdCopy } from '../host/copy-locks'
import { connectSettings } from '../host/settings'
import { viewOf } from '../viewport/view'
import { followLinks } from './links'

/** Resolves when the files that were waiting for the window have been opened. */
export async function connectHost(workbench: Workbench): Promise<void> {
  const { host, notices, questions } = workbench.services
  host.onCloseRequest(async () => {
    const mayClose = await workbench.mayDiscard()
    if (mayClose) await workbench.copy.follow(undefined)
    return mayClose
  })
  host.onClickNeeded?.(async (name) => {
    const answer = await questions.ask({
      title: `${name} is ready`,
      detail: 'The browser needs a click before it asks where the file goes.',
      answers: { pick: 'Choose a place…', cancel: 'Cancel' },
      dismissed: 'cancel',
    })
    return answer === 'pick'
  })

  let title = ''
  // At once, since the host guards the window's closing by it.
  const showTitle = (): void => {
    const state = workbench.editor?.state.getState()
    const [name, unsaved] = [state?.file.name ?? null, !!state && isUnsaved(state)]
    if (title !== (title = `${unsaved} ${name}`)) host.setTitle(name, unsaved)
  }
  workbench.state.subscribe(({ editor }, before) => {
    showTitle()
    if (!editor) return
    editor.state.subscribe(showTitle)
    watchDisk(editor)
    openAtFault(editor)
    // The chosen tool goes on to the next map, unless that is a lesson's.
    if (before.editor && !lessonOf(editor).getState().taking)
      viewOf(editor).chooseTool(viewOf(before.editor).tool.getState().id)
  })

  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(), true)
  addEventListener('drop', (event) => openDropped(workbench, event), true)

  holdCopy(workbench.copy.id)
  // A copy that is not renewed counts as abandoned.
  setInterval(() => workbench.copy.updateSoon(), COPY_ABANDONED_MS / 4)
  await connectSettings(host.settings, (fault) => notices.say(fault, 'refusal'))
  let opening = Promise.resolve()
  await host.onFile((file) => (opening = opening.finally(() => openOrImport(workbench, file))))
  await opening
  // Not awaited: a slow site must not keep the window blank.
  void followLinks(workbench)
}

function openDropped(workbench: Workbench, event: DragEvent): void {
  const [file] = event.dataTransfer?.files ?? []
  if (!file) return
  event.preventDefault()
  event.stopPropagation()
  if (dropUnderlays(workbench.editor, [...event.dataTransfer!.files])) return
  const item = [...event.dataTransfer!.items].find(({ kind }) => kind === 'file')
  void workbench.services.host
    .openDropped(file, item)
    .then((result) => (/\.md$/i.test(file.name) ? openLessonFile(workbench, result) : openOrImport(workbench, result)))
}

async function openOrImport(workbench: Workbench, result: Result<OpenedFile>): Promise<void> {
  if (result.ok && importerOf(result.value.name)) showImport(workbench, result)
  else await workbench.open(result)
}
