import type { JSX } from 'react'
import { clamp } from '../../../shared/clamp'
import type { Explanation } from '../../../shared/language/explain'
import { useEditor } from '../../controls/hooks'
import { useTypedNumber } from '../../controls/typed-number'
import { short } from '../../ui/format'
import { Select } from '../../ui/inputs'
import { movePoint } from './point'

/** The slider's steps in a road, at least. */
const STEPS = 100

export function PointBar({ explanation }: { explanation: Explanation }): JSX.Element {
  const editor = useEditor()
  const { road, s, t, lanes, lane } = explanation
  const step = 10 ** Math.floor(Math.log10(Math.max(1, road.length) / STEPS))
  const choices = lanes.map(({ lane: { id } }): [number | string, string] => [id, `lane ${id}`])
  if (!lane) choices.unshift(['', 'no lane'])
  const moveTo = (to: number): void => movePoint(editor, { s: clamp(to, 0, road.length) })
  return (
    <div className="bar explain-bar">
      <strong className="clip">Road {road.id}</strong>
      <input
        type="range"
        aria-label="Position along the road"
        min={0}
        max={Math.ceil(road.length / step) * step}
        step={step}
        value={s}
        onChange={(event) => moveTo(event.target.valueAsNumber)}
      />
      <Metres label="s" value={s} onValue={moveTo} />
      <Metres label="t" value={t} onValue={(to) => movePoint(editor, { across: { t: to } })} />
      <Select
        aria-label="Lane"
        title="Follow the middle of a lane"
        value={lane?.lane.id ?? ''}
        choices={choices}
        onValue={(id) => movePoint(editor, { across: { lane: Number(id) } })}
      />
    </div>
  )
}

function Metres({ label, value, onValue }: { label: string; value: number; onValue(to: number): void }): JSX.Element {
  const { onText, ...typing } = useTypedNumber(short(value), onValue)
  return (
    <label>
      {label}
      <input
        className="input"
        inputMode="decimal"
        {...typing}
        onKeyDown={({ key }) => key === 'Enter' && typing.onBlur()}
        onChange={({ target }) => onText(target.value)}
      />
    </label>
  )
}
