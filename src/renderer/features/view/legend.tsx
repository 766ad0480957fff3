import type { JSX } from 'react'
import { useTheme } from '../appearance/appearance'
import { colourMode } from '../../viewport/colours/list'
import { realistic } from '../../viewport/colours/realistic'
import { useView } from '../../viewport/settings'

export function Legend(): JSX.Element | null {
  const mode = colourMode(useView((state) => state.colours))
  const dark = useTheme((state) => state.dark)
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
