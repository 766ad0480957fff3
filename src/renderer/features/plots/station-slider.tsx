import type { JSX } from 'react'
import type { Plotted } from './use-plotted'

export function StationSlider({ plotted: { road, s, moveTo } }: { plotted: Plotted }): JSX.Element {
  return (
    <>
      <input
        className="station-slider"
        type="range"
        aria-label="s"
        min={0}
        max={road.length}
        step="any"
        value={s}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <span className="station">
        <span className="muted">s</span> {s.toFixed(2)} m
      </span>
    </>
  )
}
