// The one dialog that a command can put up.
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { Button } from './inputs'
import { Modal } from './modal'
import { usePopups } from './use-popups'

export function CommandDialog(): JSX.Element | undefined {
  const { state, closeDialog } = usePopups()
  const shown = useStore(state, ({ dialog }) => dialog)
  return (
    shown && (
      <Modal key={shown.title} title={shown.title} onClose={closeDialog}>
        {shown.content}
      </Modal>
    )
  )
}

export function CancelButton(): JSX.Element {
  return <Button onClick={usePopups().closeDialog}>Cancel</Button>
}
