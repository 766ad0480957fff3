import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, JSX } from 'react'

export function IconButton({
  icon: Icon,
  label,
  children,
  ...rest
}: { icon: LucideIcon; label: string } & ComponentProps<'button'>): JSX.Element {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
      {children}
    </button>
  )
}
