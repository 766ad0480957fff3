// Saves what was done by hand as the file that `lanewright edit --actions` reads, and replays one.
import type { JSX } from 'react'
import { replayActions } from '../../../shared/actions/apply'
import { prepareFor } from '../../../shared/actions/paste/projections'
import { recordedActions } from '../../../shared/actions/record'
import { decode } from '../../../shared/document/encoding'
import type { MapDocument } from '../../../shared/document/document'
import type { ActionCall } from '../../../shared/finding'
import { orReason } from '../../../shared/refusal'
import type { Command } from '../../controls/command'
import { host } from '../../host'
import { useEditor } from '../../editor/editor'
import { commitGesture, replaceDocument } from '../../editor/edits'
import { exportName, valueOrSay } from '../../editor/workbench'
import { showTab } from '../../controls/layout'
import { notify } from '../../ui/notices'
import { CancelButton, closeDialog, showDialog } from '../../ui/dialog'
import { counted } from '../../ui/format'
import './actions-file.css'

export const ACTIONS_FILE_COMMANDS: Command[] = [
  {
    id: 'save-actions',
    label: 'Save Edits as Actions…',
    menu: 'File',
    group: 'actions',
    enabled: () => useEditor.getState().history.done.length > 0,
    run: saveActions,
  },
  { id: 'replay-actions', label: 'Replay Actions…', menu: 'File', group: 'actions', run: replayFile },
]

async function saveActions(): Promise<void> {
  commitGesture()
  const { original, history } = useEditor.getState()
  const calls = recordedActions(original, history)
  if (!calls.length) return notify('No element or attribute has been edited, so there is nothing to save.', 'refusal')
  const text = `[\n${calls.map((call) => `  ${JSON.stringify(call)}`).join(',\n')}\n]\n`
  const saved = valueOrSay(await host.exportFile(exportName('actions.json'), () => new TextEncoder().encode(text)))
  if (saved) notify(`${counted(calls.length, 'action')} saved in ${saved.name}.`)
}

async function replayFile(): Promise<void> {
  const file = valueOrSay(await host.pickFile({ description: 'Actions', extensions: ['json'] }))
  if (!file) return
  let calls: unknown
  try {
    calls = JSON.parse(decode(file.bytes).text)
  } catch (error) {
    return notify(`${file.name} is not JSON: ${(error as Error).message}`, 'error')
  }
  if (!Array.isArray(calls)) return notify(`${file.name} does not hold an array of actions.`, 'error')

  await prepareFor(calls)
  commitGesture()
  const { doc: before } = useEditor.getState()
  const trial = tryEach(before, calls)
  const { doc, applied, refused, skipped } = trial
  const apply = (): void => {
    closeDialog()
    if (useEditor.getState().doc !== before)
      return notify('The map changed meanwhile, so nothing was replayed.', 'refusal')
    replaceDocument(`Replay ${file.name}`, doc, {}, applied)
    showTab('changes')
    notify(`${counted(applied.length, 'action')} replayed, as one undo step.`)
  }
  if (!refused.length && !skipped.length) return apply()
  const all = counted(calls.length, 'action')
  const title = refused.length
    ? `${refused.length} of the ${all} cannot be replayed on this map`
    : `Already done in this map: ${skipped.length} of ${all}`
  showDialog(title, <LeftOut {...trial} onApply={apply} />)
}

interface Trial {
  /** After those that apply. */
  doc: MapDocument
  applied: ActionCall[]
  refused: string[]
  skipped: string[]
}

function tryEach(doc: MapDocument, calls: unknown[]): Trial {
  const trial: Trial = { doc, applied: [], refused: [], skipped: [] }
  calls.forEach((call, i) => {
    const result = orReason(() => replayActions(trial.doc, [call]))
    if (typeof result === 'string') return void trial.refused.push(`Action ${i + 1}: ${result}`)
    trial.doc = result.doc
    trial.applied.push(...result.applied)
    trial.skipped.push(...result.skipped.map(({ message }) => `Action ${i + 1} is skipped: ${message}`))
  })
  return trial
}

function LeftOut({ refused, skipped, applied, onApply }: Trial & { onApply(): void }): JSX.Element {
  return (
    <>
      <div className="left-out">
        {refused.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {skipped.map((line) => (
          <p key={line} className="muted">
            {line}
          </p>
        ))}
      </div>
      <div className="modal-buttons">
        {applied.length > 0 && (
          <button type="button" className="button primary" onClick={onApply}>
            Replay the other {applied.length}
          </button>
        )}
        <CancelButton />
      </div>
    </>
  )
}
