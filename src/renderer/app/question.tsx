import type { JSX } from 'react'
import { useQuestions } from '../store/question'
import { Modal } from '../ui/modal'

export function Question(): JSX.Element | null {
  const asked = useQuestions((state) => state.waiting[0])
  if (!asked) return null
  return (
    <Modal key={asked.title} title={asked.title} onClose={() => asked.answer(asked.dismissed)}>
      <p className="muted">{asked.detail}</p>
      <div className="modal-buttons">
        {Object.entries(asked.answers).map(([answer, label], index) => (
          <button
            key={answer}
            type="button"
            className={index ? 'button' : 'button primary'}
            onClick={() => asked.answer(answer)}
          >
            {label}
          </button>
        ))}
      </div>
    </Modal>
  )
}
