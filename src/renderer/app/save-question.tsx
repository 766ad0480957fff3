import type { JSX } from 'react'
import { useSaveQuestion } from '../store/files'
import { Modal } from '../ui/modal'

export function SaveQuestion(): JSX.Element | null {
  const asked = useSaveQuestion((state) => state.asked)
  if (!asked) return null
  return (
    <Modal title={`Save the changes to ${asked.name}?`} onClose={() => asked.answer('cancel')}>
      <p className="muted">They are lost if you don't.</p>
      <div className="modal-buttons">
        <button type="button" className="button primary" onClick={() => asked.answer('save')}>
          Save
        </button>
        <button type="button" className="button" onClick={() => asked.answer('discard')}>
          Don't save
        </button>
        <button type="button" className="button" onClick={() => asked.answer('cancel')}>
          Cancel
        </button>
      </div>
    </Modal>
  )
}
