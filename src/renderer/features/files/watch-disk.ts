// Notices when another program changes the open file. Polling a stamp works alike in every host, on network drives and
// through links, and survives an editor that saves by renaming.
import { showTab } from '../../controls/layout'
import type { Editor } from '../../editor/editor'
import { listen } from '../../editor/state'

const LOOK_EVERY_MS = 1000
/** A file must stay the same for this long, so that one that is half-written or about to be replaced is not read. */
const SETTLE_MS = 250

export function watchDisk(editor: Editor): void {
  if (!editor.signal.aborted) setTimeout(() => void lookForNews(editor).finally(() => watchDisk(editor)), LOOK_EVERY_MS)
}

async function lookForNews(editor: Editor): Promise<void> {
  const { disk } = editor
  // The first look takes no turn, so that a host that does not answer keeps nobody from Save As.
  if (document.hidden || (await disk.newStamp()) === undefined) return
  await disk.inTurn(async () => {
    const stamp = await disk.newStamp()
    if (stamp === undefined) return
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS))
    if (stamp === (await disk.newStamp()) && (await disk.look())) void askAboutChange(editor)
  })
}

/** It takes no turn, since the user may work on and save without answering. */
async function askAboutChange({ state, questions, disk, signal }: Editor): Promise<void> {
  const outdated = new AbortController()
  listen(state, ({ file }, before) => file !== before.file && outdated.abort(), outdated.signal)
  // Another tab would take away a field that is being typed in.
  if (!document.activeElement?.closest('[role=tabpanel]')) showTab('changes')
  const answer = await questions.ask({
    title: `${state.getState().file.name} has changed on disk`,
    detail:
      'You have unsaved edits too. Changes shows how the two differ, and File › Reload from Disk loads the file later. After loading, Undo brings your version back.',
    answers: { keep: 'Keep my version', load: 'Load the file' },
    dismissed: 'keep',
    aside: true,
    signal: AbortSignal.any([outdated.signal, signal]),
  })
  if (answer === 'load') disk.loadSaved()
}
