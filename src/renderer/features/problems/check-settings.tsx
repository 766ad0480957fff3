import { useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { RULES } from '../../../shared/rules/list'
import { DEFAULT_TOLERANCES, type Tolerances } from '../../../shared/rules/rule'
import { typedNumber } from '../../controls/typed-number'
import { checkSettings, switchRule } from '../../editor/check-settings'
import type { Editor } from '../../editor/editor'
import { Field } from '../../ui/field'
import { DEGREES_PER_RADIAN, short } from '../../ui/format'
import { Button, Select, UnitInput } from '../../ui/inputs'
import { SeverityIcon } from '../../ui/severity-icon'
import { usePopups } from '../../ui/use-popups'

const TOLERANCES: [name: keyof Tolerances, label: string, unit: 'm' | '°', help: string][] = [
  ['gap', 'Gap', 'm', 'How far two ends may miss each other in plan'],
  ['kink', 'Kink', '°', 'How far their headings may differ'],
  ['step', 'Step', 'm', 'How far they may miss each other in height'],
  ['length', 'Length and s', 'm', 'How far a stated length or s may be from the true one'],
  ['touchDistance', 'Touching within', 'm', 'Ends this near are expected to be linked'],
  ['touchAngle', 'and in line within', '°', 'Ends that differ more in heading do not touch'],
]
const REVISIONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((minor): [string, string] =>
  minor ? [String(minor), `OpenDRIVE 1.${minor}`] : ['', "The map's own revision"],
)

export function showCheckSettings(editor: Editor): void {
  editor.popups.showDialog('Rules and tolerances', <CheckSettings />)
}

function CheckSettings(): JSX.Element {
  const { revision } = useStore(checkSettings)
  return (
    <>
      <Field
        label="Check as"
        help="The file is not changed. File › Convert does that."
        control={(props) => (
          <Select
            {...props}
            value={revision ?? ''}
            choices={REVISIONS}
            onValue={(value) => checkSettings.setState({ revision: Number(value) || null })}
          />
        )}
      />
      <div className="tolerances">
        {TOLERANCES.map((row) => (
          <Tolerance key={row[0]} row={row} />
        ))}
      </div>
      <RuleSwitches />
      <div className="modal-buttons">
        <Button
          onClick={() => checkSettings.setState(({ targets }) => ({ ...checkSettings.getInitialState(), targets }))}
        >
          Restore the defaults
        </Button>
        <Button kind="primary" onClick={usePopups().closeDialog}>
          Done
        </Button>
      </div>
    </>
  )
}

function Tolerance({ row: [name, label, unit, help] }: { row: (typeof TOLERANCES)[number] }): JSX.Element {
  const { tolerances } = useStore(checkSettings)
  const [text, setText] = useState<string>()
  const scale = unit === '°' ? DEGREES_PER_RADIAN : 1
  const typed = typedNumber(text ?? '')
  const commit = (): void => {
    if (typed > 0) checkSettings.setState({ tolerances: { ...tolerances, [name]: typed / scale } })
    setText(undefined)
  }
  return (
    <Field
      {...{ label, help }}
      refusal={text && !(typed >= 0) ? 'It must be a number above 0.' : undefined}
      control={(props) => (
        <UnitInput
          {...props}
          unit={unit}
          value={text ?? short((tolerances[name] ?? DEFAULT_TOLERANCES[name]) * scale)}
          onText={setText}
          onKeyDown={({ key }) => key === 'Enter' && commit()}
          onBlur={commit}
        />
      )}
    />
  )
}

function RuleSwitches(): JSX.Element {
  const { ignore } = useStore(checkSettings)
  const [filter, setFilter] = useState('')
  const rules = RULES.filter(({ name, title }) => `${name} ${title}`.toLowerCase().includes(filter.toLowerCase()))
  return (
    <>
      <input
        className="input"
        aria-label="Find a rule"
        placeholder="Find a rule"
        value={filter}
        onChange={({ target }) => setFilter(target.value)}
      />
      <div className="rule-switches">
        {rules.map(({ name, title, help, severity }) => (
          <label key={name} className="line-button" title={help}>
            <input
              type="checkbox"
              checked={!ignore.includes(name)}
              onChange={({ target }) => switchRule(name, target.checked)}
            />
            <SeverityIcon severity={severity} />
            <span className="clip">{title}</span>
            <span className="hint">{name}</span>
          </label>
        ))}
      </div>
    </>
  )
}
