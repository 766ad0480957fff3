import { useDeferredValue, useMemo, useState, type FormEvent, type JSX } from 'react'
import { buildTemplate } from '../../../shared/actions/templates/build'
import { TEMPLATES } from '../../../shared/actions/templates/list'
import type { TemplateOption } from '../../../shared/actions/templates/options'
import { textOf } from '../../../shared/document/document'
import { orReason } from '../../../shared/refusal'
import { useWorkbench } from '../../controls/hooks'
import { CancelButton } from '../../ui/dialog'
import { Field } from '../../ui/field'
import { Select, UnitInput } from '../../ui/inputs'
import type { Popups } from '../../ui/popups'
import { Thumbnail } from './thumbnail'

export function showNewMap(popups: Popups, template: string = 'empty'): void {
  popups.showDialog('New map', <NewMap first={template} />)
}

type Given = Record<string, string>

const KIND: TemplateOption = {
  kind: 'choice',
  label: 'Template',
  help: 'What the map starts with',
  default: 'empty',
  choices: TEMPLATES.map(({ name, title }) => ({ value: name, label: title })),
}

function NewMap({ first }: { first: string }): JSX.Element {
  const workbench = useWorkbench()
  const [wish, setWish] = useState({ name: first, given: {} as Given })
  const shown = useDeferredValue(wish)
  const preview = useMemo(() => orReason(() => buildTemplate(shown.name, shown.given)), [shown])
  const { name, given } = wish
  const template = TEMPLATES.find((each) => each.name === name)!

  const create = (event: FormEvent): void => {
    event.preventDefault()
    const doc = orReason(() => buildTemplate(name, given))
    if (typeof doc === 'string') return
    workbench.services.popups.closeDialog()
    void workbench.openUntitled(`${name === 'empty' ? 'untitled' : name}.xodr`, textOf(doc))
  }
  return (
    <form className="new-map" onSubmit={create}>
      <div>
        <OptionField option={KIND} value={name} onValue={(value) => setWish({ name: value, given: {} })} />
        {Object.entries(template.options).map(([key, option]) => (
          <OptionField
            key={key}
            option={option}
            value={given[key]}
            onValue={(value) => setWish({ name, given: { ...given, [key]: value } })}
          />
        ))}
      </div>
      <div>
        <Thumbnail doc={typeof preview === 'string' ? undefined : preview} />
        <p className={typeof preview === 'string' ? 'refusal' : 'muted'} role="status">
          {typeof preview === 'string' ? preview : template.help}
        </p>
      </div>
      <div className="modal-buttons">
        {/* oxlint-disable-next-line no-autofocus -- Most people take the defaults. */}
        <button type="submit" className="button primary" autoFocus disabled={typeof preview === 'string'}>
          Create
        </button>
        <CancelButton />
      </div>
    </form>
  )
}

function OptionField({
  option,
  value = String(option.default),
  onValue,
}: {
  option: TemplateOption
  value: string | undefined
  onValue(value: string): void
}): JSX.Element {
  return (
    <Field
      label={option.label}
      help={option.help}
      control={(props) =>
        option.kind === 'choice' ? (
          <Select {...props} {...{ value, onValue }} choices={option.choices.map((each) => [each.value, each.label])} />
        ) : (
          <UnitInput {...props} unit={option.unit} value={value} onText={onValue} />
        )
      }
    />
  )
}
