import { useState, type JSX } from 'react'
import { clamp } from '../../../shared/clamp'
import type { Explanation } from '../../../shared/language/explain'
import { toNumber } from '../../../shared/xml/node'
import { useEditor } from '../../controls/hooks'
import { short } from '../../ui/format'
import { movePoint } from './point'

/** The slider's steps in a road, at least. */
const STEPS = 100

export function PointBar({ explanation }: { explanation: Explanation }): JSX.Element {
  const editor = useEditor()
  const { road, s, t, lanes, lane } = explanation
  const step = 10 ** Math.floor(Math.log10(Math.max(1, road.length) / STEPS))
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
      <select
        className="input"
        aria-label="Lane"
        title="Follow the middle of a lane"
        value={lane?.lane.id ?? ''}
        onChange={(event) => movePoint(editor, { across: { lane: Number(event.target.value) } })}
      >
        {!lane && <option value="">no lane</option>}
        {lanes.map(({ lane: { id } }, i) => (
          <option key={i} value={id}>
            lane {id}
          </option>
        ))}
      </select>
    </div>
  )
}

function Metres({
  label,
  value,
  onValue,
}: {
  label: string
  value: number
  onValue(value: number): void
}): JSX.Element {
  const [typed, setTyped] = useState<string>()
  return (
    <label>
      {label}
      <input
        className="input"
        inputMode="decimal"
        value={typed ?? short(value)}
        onFocus={(event) => event.target.select()}
        onBlur={() => setTyped(undefined)}
        onKeyDown={({ key }) => key === 'Enter' && setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value)
          const number = toNumber(target.value.replace(',', '.'))
          if (!Number.isNaN(number)) onValue(number)
        }}
      />
    </label>
  )
}
