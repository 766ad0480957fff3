import * as Dialog from '@radix-ui/react-dialog'
import type { JSX, ReactNode } from 'react'
import { FocusReturn, leaveFocus } from './use-popups'

export function Modal({
  title,
  onClose,
  children,
}: {
  title: string
  onClose(): void
  children: ReactNode
}): JSX.Element {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        {/* Radix hears such a click only after a timer, which input overtakes on a busy machine. */}
        <Dialog.Overlay className="modal-shade" onClick={onClose} />
        <Dialog.Content className="popup modal" aria-describedby={undefined} onCloseAutoFocus={leaveFocus}>
          <Dialog.Title>{title}</Dialog.Title>
          {children}
          <FocusReturn />
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  )
}
