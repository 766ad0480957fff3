// Saves what was done by hand as the file that `lanewright edit --actions` reads, and replays one.
import type { JSX } from 'react'
import { applyActions } from '../../shared/actions/apply'
import { recordedActions } from '../../shared/actions/record'
import { decode } from '../../shared/document/encoding'
import type { ActionCall } from '../../shared/finding'
import { Refusal } from '../../shared/refusal'
import type { Command } from '../commands/command'
import { host } from '../host'
import { useEditor } from '../store/editor'
import { commitGesture, performOrSay } from '../store/edits'
import { exportName, valueOrSay } from '../store/files'
import { showTab } from '../store/layout'
import { notify } from '../store/notices'
import { CancelButton, closeDialog, showDialog } from '../ui/dialog'
import { counted } from '../ui/format'

export const ACTIONS_FILE_COMMANDS: Command[] = [
  {
    id: 'save-actions',
    label: 'Save Edits as Actions…',
    menu: 'File',
    group: 'actions',
    enabled: () => useEditor.getState().history.done.length > 0,
    run: saveActions,
  },
  { id: 'replay-actions', label: 'Replay Actions…', menu: 'File', group: 'actions', run: replayActions },
]

async function saveActions(): Promise<void> {
  commitGesture()
  const { original, history } = useEditor.getState()
  const calls = recordedActions(original, history.done)
  const text = `[\n${calls.map((call) => `  ${JSON.stringify(call)}`).join(',\n')}\n]\n`
  const saved = valueOrSay(await host.exportFile(exportName('actions.json'), () => new TextEncoder().encode(text)))
  if (saved) notify(`${counted(calls.length, 'action')} saved in ${saved.name}.`)
}

async function replayActions(): Promise<void> {
  const file = valueOrSay(await host.pickFile({ description: 'Actions', extensions: ['json'] }))
  if (!file) return
  let calls: unknown
  try {
    calls = JSON.parse(decode(file.bytes).text)
  } catch (error) {
    return notify(`${file.name} is not JSON: ${(error as Error).message}`, 'error')
  }
  if (!Array.isArray(calls)) return notify(`${file.name} does not hold an array of actions.`, 'error')

  const { usable, refusals } = sortOut(calls)
  const apply = (): void => {
    closeDialog()
    performOrSay(`Replay ${file.name}`, usable)
    showTab('changes')
    notify(`${counted(usable.length, 'action')} replayed, as one undo step.`)
  }
  if (!refusals.length) return apply()
  const title = `${refusals.length} of the ${counted(calls.length, 'action')} cannot be replayed on this map`
  showDialog(title, <Refusals refusals={refusals} rest={usable.length} onApply={apply} />)
}

function sortOut(calls: ActionCall[]): { usable: ActionCall[]; refusals: string[] } {
  let { doc } = useEditor.getState()
  const refusals: string[] = []
  const usable = calls.filter((call, i) => {
    try {
      doc = applyActions(doc, [call])
      return true
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      refusals.push(`Action ${i + 1}: ${error.message}`)
      return false
    }
  })
  return { usable, refusals }
}

function Refusals({ refusals, rest, onApply }: { refusals: string[]; rest: number; onApply(): void }): JSX.Element {
  return (
    <>
      {refusals.map((refusal) => (
        <p key={refusal} className="muted">
          {refusal}
        </p>
      ))}
      <div className="modal-buttons">
        {rest > 0 && (
          <button type="button" className="button primary" onClick={onApply}>
            Replay the other {rest}
          </button>
        )}
        <CancelButton />
      </div>
    </>
  )
}
