import * as Dropdown from '@radix-ui/react-dropdown-menu'
import { ChevronRight } from 'lucide-react'
import type { ComponentProps, JSX, ReactNode } from 'react'
import { unzoomed } from './appearance'
import { FocusReturn, leaveFocus } from './use-popups'

export function Menu({ trigger, children }: { trigger: ReactNode; children: ReactNode }): JSX.Element {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="popup menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={leaveFocus}
        >
          {children}
          <FocusReturn />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  )
}

interface MenuAtProps {
  x: number
  y: number
  label: string
  className?: string
  /** Beside the point, a long menu can slide up to fit. */
  side?: 'right'
  onClose(): void
  children: ReactNode
}

/** A menu that is open at a point of the screen. */
export function MenuAt({ x, y, label, className = '', side, onClose, children }: MenuAtProps): JSX.Element {
  return (
    <Dropdown.Root open modal={false} onOpenChange={onClose}>
      <Dropdown.Trigger asChild>
        <span role="button" aria-label={label} style={{ position: 'fixed', left: unzoomed(x), top: unzoomed(y) }} />
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className={`popup menu ${className}`}
          side={side}
          align="start"
          collisionPadding={8}
          onCloseAutoFocus={leaveFocus}
          onFocusOutside={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
        >
          {children}
          <FocusReturn />
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  )
}

export function Submenu({ label, children }: { label: string; children: ReactNode }): JSX.Element {
  return (
    <Dropdown.Sub>
      <Dropdown.SubTrigger className="menu-item">
        <span className="menu-mark" />
        {label}
        <ChevronRight className="hint" />
      </Dropdown.SubTrigger>
      <Dropdown.Portal>
        <Dropdown.SubContent className="popup menu" collisionPadding={8}>
          {children}
        </Dropdown.SubContent>
      </Dropdown.Portal>
    </Dropdown.Sub>
  )
}

export function MenuItem({
  mark,
  hint,
  children,
  ...rest
}: ComponentProps<typeof Dropdown.Item> & { mark?: ReactNode; hint?: string }): JSX.Element {
  return (
    <Dropdown.Item className="menu-item" {...rest}>
      <span className="menu-mark">{mark}</span>
      <span>{children}</span>
      {hint && <span className="hint">{hint}</span>}
    </Dropdown.Item>
  )
}

export function MenuSeparator(): JSX.Element {
  return <Dropdown.Separator className="menu-separator" />
}
