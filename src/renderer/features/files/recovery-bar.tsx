import { History, X } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useWorkbench } from '../../controls/hooks'
import { isOfFile, recoveryOf } from '../../editor/recovery'
import { IconButton } from '../../ui/icon-button'
import { Button } from '../../ui/inputs'

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

/** Offers one copy at a time: the open file's first, and else the newest. */
export function RecoveryBar(): JSX.Element | null {
  const workbench = useWorkbench()
  const recovery = recoveryOf(workbench)
  const { offered, busy } = useStore(recovery.state)
  const ref = useStore(workbench.state, (state) => state.editor?.state.getState().file.ref)
  const copy = offered.find((each) => isOfFile(each, ref)) ?? offered[0]
  if (!copy) return null
  const details = [WHEN.format(copy.time), offered.length > 1 && `1 of ${offered.length}`, copy.ref?.path]
  return (
    <section
      className="recovery-bar"
      aria-label="Unsaved work"
      onClick={workbench.services.popups.focus.returnAfterClick}
    >
      <History />
      <p className="clip" role="status">
        Unsaved work on <strong>{copy.name}</strong> can be restored.
      </p>
      <Button kind="primary" disabled={busy} onClick={() => void recovery.restore(copy)}>
        Restore
      </Button>
      <Button disabled={busy} onClick={() => void recovery.discard(copy)}>
        Discard
      </Button>
      <span className="muted clip">{details.filter(Boolean).join(' · ')}</span>
      <IconButton
        icon={X}
        label="Ask again at the next start"
        onClick={() => recovery.state.setState({ offered: [] })}
      />
    </section>
  )
}
