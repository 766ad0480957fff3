import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../controls/hooks'
import { viewOf } from '../viewport/view'
import { TOOLS } from './tools'

export function OptionsStrip(): JSX.Element | undefined {
  const editor = useEditor()
  const chosen = useStore(viewOf(editor).tool, ({ id }) => id)
  const { label, Options } = TOOLS.find(({ id }) => id === chosen)!
  return (
    Options && (
      <section className="viewport-card tool-options" aria-label={`${label} tool`}>
        <Options />
      </section>
    )
  )
}
