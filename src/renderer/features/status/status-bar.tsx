import type { JSX } from 'react'
import { headerValue } from '../../../shared/document/document'
import { wrapAngle } from '../../../shared/geometry/pose'
import { SeverityIcon } from '../../ui/severity-icon'
import { useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { close } from '../../editor/workbench'
import { showTab } from '../../controls/layout'
import { useProblems } from '../../editor/problems'
import { useReadout } from '../../viewport/readout'
import { useUnhurried } from '../../controls/hooks'
import { counted, DEGREES_PER_RADIAN, short } from '../../ui/format'
import { useUnprojection } from './use-unprojection'

export function StatusBar(): JSX.Element {
  const encoding = useEditor(({ file }) => file?.map.encoding.name)
  const revision = useEditor(({ doc }) =>
    ['revMajor', 'revMinor'].map((name) => headerValue(doc, name) ?? '?').join('.'),
  )
  const hints = useReadout((state) => state.hints)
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
      <span title="OpenDRIVE revision">{revision}</span>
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
  const { point, road } = useReadout()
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
  const error = useUnhurried(useProblems, ({ counts }) => counts.error)
  const warning = useUnhurried(useProblems, ({ counts }) => counts.warning)
  const dismissed = useUnhurried(useProblems, (state) => state.dismissedCount)
  const progress = useAnalysis((state) => state.progress)
  const reading = useAnalysis((state) => !state.settled)
  if (reading || progress !== undefined) {
    return (
      <span className="verdict">
        Reading the map <progress value={progress ?? 0} aria-label="Reading the map" />
        {reading && (
          <button type="button" className="button quiet" title="Stop reading, and close the map" onClick={close}>
            Cancel
          </button>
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
