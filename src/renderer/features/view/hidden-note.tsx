import { EyeOff } from 'lucide-react'
import type { JSX } from 'react'
import { useHidden } from '../../viewport/settings'
import { showAll } from './visibility'

export function HiddenNote(): JSX.Element | null {
  const count = useHidden(({ keys }) => keys.size)
  if (!count) return null
  return (
    <button type="button" className="viewport-card hidden-note" onClick={showAll}>
      <EyeOff /> {count.toLocaleString('en')} hidden <span className="muted">Show all</span>
    </button>
  )
}
