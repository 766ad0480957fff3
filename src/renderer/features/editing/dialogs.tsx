import { useState, type JSX } from 'react'
import type { ActionCall } from '../../../shared/finding'
import { useEditor } from '../../controls/hooks'
import { typedNumber } from '../../controls/typed-number'
import type { Editor } from '../../editor/editor'
import { leadingRoads } from '../../editor/selected-roads'
import { renameCall, subjectOf, type Subject } from '../../editor/subject'
import { pivotOf } from '../../tools/move-roads'
import { CancelButton } from '../../ui/dialog'
import { Field } from '../../ui/field'
import { counted, DEGREES_PER_RADIAN } from '../../ui/format'
import { UnitInput } from '../../ui/inputs'

interface FormProps {
  verb: string
  fields: { label: string; unit?: string; value: string }[]
  /** The actions for the fields' texts, or the reason why they are refused. */
  outcome(texts: string[]): ActionCall[] | string
}

/** It stays open, with the reason, until its actions succeed. */
function ActionForm({ verb, fields, outcome }: FormProps): JSX.Element {
  const editor = useEditor()
  const [texts, setTexts] = useState(fields.map(({ value }) => value))
  const [refusal, setRefusal] = useState<string>()
  const submit = (): void => {
    const calls = outcome(texts)
    const reason = typeof calls === 'string' ? calls : editor.edits.perform(verb, calls)
    if (reason) setRefusal(reason)
    else editor.popups.closeDialog()
  }
  return (
    <form onSubmit={(event) => (event.preventDefault(), submit())} style={{ display: 'grid', gap: 4, width: 340 }}>
      {fields.map(({ label, unit }, i) => (
        <Field
          key={label}
          label={label}
          control={(props) => (
            <UnitInput
              {...props}
              inputMode="text"
              unit={unit}
              value={texts[i]}
              onText={(text) => setTexts(texts.with(i, text))}
            />
          )}
        />
      ))}
      <p className="refusal" role="alert">
        {refusal}
      </p>
      <div className="modal-buttons">
        <button type="submit" className="button primary">
          {verb}
        </button>
        <CancelButton />
      </div>
    </form>
  )
}

const MOVE_FIELDS = [
  { label: 'East', unit: 'm', value: '0' },
  { label: 'North', unit: 'm', value: '0' },
  { label: 'Up', unit: 'm', value: '0' },
  { label: 'Turn left', unit: '°', value: '0' },
]

export function showMove(editor: Editor): void {
  const roads = leadingRoads(editor)
  const outcome = (texts: string[]): ActionCall[] | string => {
    const numbers = texts.map((text) => typedNumber(text.trim() || '0'))
    const bad = numbers.findIndex((each) => !Number.isFinite(each))
    if (bad >= 0) return `${MOVE_FIELDS[bad]!.label} must be a number.`
    const [dx, dy, dz, degrees] = numbers
    const pivot = pivotOf(editor, roads)
    const calls: ActionCall[] = []
    if (degrees)
      calls.push({
        action: 'rotate-road',
        roads,
        angle: degrees / DEGREES_PER_RADIAN,
        about: pivot && [pivot[0], pivot[1]],
      })
    if (dx || dy || dz) calls.push({ action: 'move-road', roads, dx, dy, dz })
    return calls
  }
  editor.popups.showDialog(
    `Move ${counted(roads.length, 'road')}`,
    <ActionForm verb="Move" fields={MOVE_FIELDS} outcome={outcome} />,
  )
}

/** The selected thing that has an id, or else its road or junction. */
export function renameable(editor: Editor): Subject | undefined {
  const { doc, selection } = editor
  const [place] = selection.length === 1 ? selection : []
  const places = place ? [place, { ...place, path: '' }] : []
  return places.flatMap((each) => subjectOf(doc, each) ?? []).find((subject) => renameCall(subject, ''))
}

export function showRename(editor: Editor): void {
  const subject = renameable(editor)!
  const { name, attrs } = subject.node
  editor.popups.showDialog(
    `Rename ${name} ${attrs.id}, and all references to it`,
    <ActionForm
      verb="Rename"
      fields={[{ label: 'New id', value: attrs.id! }]}
      outcome={([id]) => [renameCall(subject, id!.trim())!]}
    />,
  )
}
