// The one dialog that a command can put up.
import type { JSX, ReactNode } from 'react'
import { create } from 'zustand'
import { Modal } from './modal'

const useDialog = create<{ shown?: { title: string; content: ReactNode } }>(() => ({}))

export function showDialog(title: string, content: ReactNode): void {
  useDialog.setState({ shown: { title, content } })
}

export function closeDialog(): void {
  useDialog.setState({ shown: undefined })
}

export function CommandDialog(): JSX.Element | undefined {
  const shown = useDialog((state) => state.shown)
  return (
    shown && (
      <Modal key={shown.title} title={shown.title} onClose={closeDialog}>
        {shown.content}
      </Modal>
    )
  )
}

export function CancelButton(): JSX.Element {
  return (
    <button type="button" className="button" onClick={closeDialog}>
      Cancel
    </button>
  )
}
