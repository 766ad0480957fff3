import type { JSX } from 'react'
import { useStore } from 'zustand'
import { isDark, useAppearance } from '../../ui/appearance'
import { colourMode } from '../../viewport/colours/list'
import { realistic } from '../../viewport/colours/realistic'
import { viewSettings } from '../../viewport/settings'

export function Legend(): JSX.Element | null {
  const mode = colourMode(useStore(viewSettings, (state) => state.colours))
  const dark = useAppearance(isDark)
  if (mode === realistic) return null
  return (
    <section className="viewport-card legend" aria-label="Legend">
      <h3>{mode.label}</h3>
      {mode.note && <p className="muted">{mode.note}</p>}
      {mode.swatches.map(
        ({ label, colour, light }) =>
          label && (
            <p key={label}>
              <span className="swatch" style={{ background: (!dark && light) || colour }} />
              {label}
            </p>
          ),
      )}
    </section>
  )
}
