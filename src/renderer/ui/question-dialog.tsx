import { useEffect, type JSX } from 'react'
import { useStore } from 'zustand'
import { Modal } from './modal'
import type { Asked, Questions } from './questions'
import { FocusReturn } from './use-popups'

export function QuestionDialog({ questions }: { questions: Questions }): JSX.Element | null {
  const asked = useStore(questions.state, (state) => state.waiting[0])
  if (!asked) return null
  if (asked.aside) return <Aside key={asked.title} asked={asked} />
  return (
    <Modal key={asked.title} title={asked.title} onClose={() => asked.answer(asked.dismissed)}>
      <Answers asked={asked} />
    </Modal>
  )
}

/** It leaves the focus where it is, and the window in use. */
function Aside({ asked }: { asked: Asked }): JSX.Element {
  useEffect(() => {
    const onKey = ({ key, defaultPrevented }: KeyboardEvent): void => {
      if (key === 'Escape' && !defaultPrevented) asked.answer(asked.dismissed)
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [asked])
  return (
    <div className="popup modal aside" role="dialog" aria-label={asked.title}>
      <h2 role="alert">{asked.title}</h2>
      <Answers asked={asked} />
      <FocusReturn />
    </div>
  )
}

function Answers({ asked }: { asked: Asked }): JSX.Element {
  return (
    <>
      <p className="muted">{asked.detail}</p>
      <div className="modal-buttons">
        {asked.aside && <span className="muted">F6 comes here</span>}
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
    </>
  )
}
