import { EyeOff } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useEditor } from '../../controls/hooks'
import { viewOf } from '../../viewport/view'
import { showAll } from './visibility'

export function HiddenNote(): JSX.Element | null {
  const editor = useEditor()
  const count = useStore(viewOf(editor).hidden, ({ keys }) => keys.size)
  if (!count) return null
  return (
    <button type="button" className="viewport-card hidden-note" onClick={() => showAll(editor)}>
      <EyeOff /> {count.toLocaleString('en')} hidden <span className="muted">Show all</span>
    </button>
  )
}
