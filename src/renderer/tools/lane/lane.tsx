import { Columns3 } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useBound, useEditor } from '../../controls/hooks'
import type { Editor } from '../../editor/editor'
import type { Tool, ToolSession } from '../../viewport/tool'
import { byMode } from '../by-mode'
import { FollowToggle, OptionButtons, OptionNumber, OptionSelect, OptionToggle } from '../options'
import { pointing } from '../pointing'
import { curvePoints } from './curve-points'
import { offsetCurves, widthCurves } from './curves'
import { laneOptions, laneToolOf, MODES } from './state'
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

function sessionOf(editor: Editor, mode: keyof typeof MODES): ToolSession {
  if (mode === 'width') return curvePoints(editor, () => widthCurves(editor), 'lane')
  return mode === 'offset' ? curvePoints(editor, () => offsetCurves(editor), 'road') : pointing(editor, POINTING[mode])
}

function start(editor: Editor): ToolSession {
  return {
    ...byMode(
      () => laneToolOf(editor).getState().mode,
      (mode) => sessionOf(editor, mode),
    ),
    stop: () => laneToolOf(editor).setState(laneToolOf(editor).getInitialState()),
  }
}

function Options(): JSX.Element {
  const editor = useEditor()
  const bound = useBound(laneToolOf(editor))
  const mode = bound('mode').value
  const { taper } = useStore(laneOptions)
  const opens = mode === 'pocket' || mode === 'acceleration'
  return (
    <>
      <OptionButtons label="What to change" choices={MODES} {...bound('mode')} />
      {(mode === 'add' || opens) && (
        <OptionSelect<string> label="Type of the new lane" choices={TYPES} {...bound('type')} />
      )}
      {(mode === 'add' || mode === 'remove') && <OptionToggle label="One section only" {...bound('only')} />}
      {(mode === 'drop' || opens) && (
        <OptionNumber
          label="Taper"
          title="Shorter where there is no room for it"
          unit="m"
          value={taper}
          onValue={(value) => value > 0 && laneOptions.setState({ taper: value })}
        />
      )}
      {mode !== 'sections' && <FollowToggle />}
    </>
  )
}

export const lane: Tool = { id: 'lane', label: 'Lane', key: 'L', icon: Columns3, Options, start }
