import { Columns3 } from 'lucide-react'
import type { JSX } from 'react'
import { byMode } from '../by-mode'
import { FollowToggle, OptionButtons, OptionNumber, OptionSelect, OptionToggle } from '../options'
import { pointing } from '../pointing'
import type { Tool, ToolSession } from '../../viewport/tool'
import { curvePoints } from './curve-points'
import { offsetCurves, widthCurves } from './curves'
import { MODES, useLaneOptions, useLaneTool } from './state'
import { acceleration, drop, pocket } from './tapers'
import { add, remove, sections } from './whole-lanes'

const POINTING = { add, remove, sections, pocket, acceleration, drop }

const TYPES = {
  driving: 'Driving',
  biking: 'Cycle lane',
  sidewalk: 'Pavement',
  parking: 'Parking',
  shoulder: 'Shoulder',
  stop: 'Hard shoulder',
  median: 'Median',
  border: 'Border',
}

function sessionOf(mode: keyof typeof MODES): ToolSession {
  if (mode === 'width') return curvePoints(widthCurves, 'lane')
  return mode === 'offset' ? curvePoints(offsetCurves, 'road') : pointing(POINTING[mode])
}

function start(): ToolSession {
  return {
    ...byMode(() => useLaneTool.getState().mode, sessionOf),
    stop: () => useLaneTool.setState(useLaneTool.getInitialState()),
  }
}

function Options(): JSX.Element {
  const { mode, type, only } = useLaneTool()
  const { taper } = useLaneOptions()
  const opens = mode === 'pocket' || mode === 'acceleration'
  return (
    <>
      <OptionButtons
        label="What to change"
        choices={MODES}
        value={mode}
        onValue={(value) => useLaneTool.setState({ mode: value })}
      />
      {(mode === 'add' || opens) && (
        <OptionSelect<string>
          label="Type of the new lane"
          choices={TYPES}
          value={type}
          onValue={(value) => useLaneTool.setState({ type: value })}
        />
      )}
      {(mode === 'add' || mode === 'remove') && (
        <OptionToggle
          label="One section only"
          value={only}
          onValue={(value) => useLaneTool.setState({ only: value })}
        />
      )}
      {(mode === 'drop' || opens) && (
        <OptionNumber
          label="Taper"
          title="Shorter where there is no room for it"
          unit="m"
          value={taper}
          onValue={(value) => value > 0 && useLaneOptions.setState({ taper: value })}
        />
      )}
      {mode !== 'sections' && <FollowToggle />}
    </>
  )
}

export const lane: Tool = { id: 'lane', label: 'Lane', key: 'L', icon: Columns3, Options, start }
