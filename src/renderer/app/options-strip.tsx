import type { JSX } from 'react'
import { useTool } from '../viewport/active'
import { TOOLS } from './tools'

export function OptionsStrip(): JSX.Element | undefined {
  const chosen = useTool(({ id }) => id)
  const { label, Options } = TOOLS.find(({ id }) => id === chosen)!
  return (
    Options && (
      <section className="viewport-card tool-options" aria-label={`${label} tool`}>
        <Options />
      </section>
    )
  )
}
