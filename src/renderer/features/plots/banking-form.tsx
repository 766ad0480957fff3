import type { JSX } from 'react'
import { USUAL_RUNOFF } from '../../../shared/geometry/banking'
import { orReason } from '../../../shared/refusal'
import { useEditor } from '../../controls/hooks'
import { METRES, PER_CENT } from '../../controls/sheet/cells'
import { valueOf } from '../../controls/sheet/number-box'
import { TextForm } from '../../ui/text-form'

const FIELDS = [
  { label: 'Banking', unit: '%', units: PER_CENT, value: '2.5' },
  { label: 'Up to radius', unit: 'm', units: METRES, value: '', placeholder: 'any' },
  { label: 'Runoff', unit: 'm', units: METRES, value: String(USUAL_RUNOFF) },
]
const HELP =
  'Raises the outside of each bend, running up through the spirals, or else over the runoff. Bends wider than the radius get less. For degrees, type ° or deg after the banking.'

export function BankingForm({ road }: { road: string }): JSX.Element {
  const editor = useEditor()
  const submit = (texts: string[]): string | undefined =>
    orReason(() => {
      const [percent = 0, radius, runoff] = FIELDS.map((field, i) => valueOf(field, texts[i]!))
      return editor.edits.perform('Bank the bends', [{ action: 'bank-road', road, percent, radius, runoff }])
    })
  return <TextForm verb="Apply" fields={FIELDS} help={HELP} submit={submit} />
}
