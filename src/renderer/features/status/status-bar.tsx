import type { JSX, ReactNode } from 'react'
import { useStore } from 'zustand'
import { wrapAngle } from '../../../shared/geometry/pose'
import { useEditor, useEditorState, useIdle, useWorkbench } from '../../controls/hooks'
import { showTab } from '../../controls/layout'
import { counted, DEGREES_PER_RADIAN, short } from '../../ui/format'
import { Button } from '../../ui/inputs'
import { SeverityIcon } from '../../ui/severity-icon'
import { viewOf } from '../../viewport/view'
import { useUnprojection } from './use-unprojection'

export function StatusBar({ children }: { children: ReactNode }): JSX.Element {
  const editor = useEditor()
  const encoding = useEditorState(({ file }) => file.map.encoding.name)
  const hints = useStore(viewOf(editor).readout, (state) => state.hints)
  return (
    <footer className="status-bar">
      <span className="hints clip">
        {hints.map(([key, does]) => (
          <span key={key + does}>
            <kbd>{key}</kbd> {does}
          </span>
        ))}
      </span>
      <PointerReadout />
      {children}
      <span title="Encoding">{encoding}</span>
      <Verdict />
    </footer>
  )
}

/** With no sign on a zero. */
function fixed(value: number | undefined, decimals: number): string | undefined {
  return value?.toFixed(decimals).replace(/^-(?=[0.]+$)/, '')
}

function PointerReadout(): JSX.Element {
  const editor = useEditor()
  const { point, road } = useStore(viewOf(editor).readout)
  const unproject = useUnprojection()
  const [longitude, latitude] = (point && unproject?.(point[0], point[1])) ?? []
  const values: [string, string | number | undefined][] = [
    ['road', road?.id],
    ['lane', road?.lane],
    ['s', fixed(road?.s, 2)],
    ['t', fixed(road?.t, 2)],
    ['x', fixed(point?.[0], 2)],
    ['y', fixed(point?.[1], 2)],
    ['z', fixed(point?.[2], 2)],
    ['lat', latitude?.toFixed(6)],
    ['lon', longitude?.toFixed(6)],
    ['hdg', road && `${fixed(wrapAngle(road.hdg) * DEGREES_PER_RADIAN, 1)}°`],
    ['κ', road && short(Number(road.curvature.toFixed(6)), 3)],
  ]
  return (
    <span className="readout" data-testid="readout">
      {values.map(
        ([label, value]) =>
          value !== undefined && (
            <span key={label}>
              <span className="muted">{label}</span> {value}{' '}
            </span>
          ),
      )}
    </span>
  )
}

function Verdict(): JSX.Element {
  const editor = useEditor()
  const workbench = useWorkbench()
  const error = useIdle(editor.problems.state, ({ counts }) => counts.error)
  const warning = useIdle(editor.problems.state, ({ counts }) => counts.warning)
  const dismissed = useIdle(editor.problems.state, (state) => state.dismissedCount)
  const progress = useStore(editor.analysis.state, (state) => state.progress)
  const reading = useStore(editor.analysis.state, (state) => !state.settled)
  if (reading || progress !== undefined) {
    return (
      <span className="verdict">
        Reading the map <progress value={progress ?? 0} aria-label="Reading the map" />
        {reading && (
          <Button kind="quiet" title="Stop reading, and close the map" onClick={() => workbench.close()}>
            Cancel
          </Button>
        )}
      </span>
    )
  }
  return (
    <button type="button" className="verdict" data-testid="verdict" onClick={() => showTab('problems')}>
      <SeverityIcon severity="error" muted={!error} /> {counted(error, 'error')}{' '}
      <SeverityIcon severity="warning" muted={!warning} /> {counted(warning, 'warning')}
      {dismissed > 0 && `, ${dismissed} dismissed`}
    </button>
  )
}
