import { CircleX, Info, TriangleAlert } from 'lucide-react'
import { memo, type JSX } from 'react'
import type { Severity } from '../../shared/finding'

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info }

export const SeverityIcon = memo(({ severity, muted }: { severity: Severity; muted?: boolean }): JSX.Element => {
  const Icon = ICONS[severity]
  return <Icon role="img" aria-label={severity} style={{ color: `var(--${muted ? 'muted' : severity})` }} />
})
