import { createStore } from 'zustand/vanilla'

export interface Question<Answer extends string = string> {
  title: string
  detail: string
  /** Each answer's label. The first is the default. */
  answers: Record<Answer, string>
  /** What Escape answers. */
  dismissed: NoInfer<Answer>
  /** It must not take the keys, as when no command of the user's led to it. */
  aside?: boolean
  /** Dismisses it, for when it no longer applies. */
  signal?: AbortSignal
}

export interface Asked extends Question {
  answer(answer: string): void
}

/** Whoever has typed this recently may well go on, without a look at the screen. */
const TYPING_MS = 1000

export class Questions {
  /** The first is on show. */
  readonly state = createStore<{ waiting: Asked[] }>(() => ({ waiting: [] }))
  private typed: { target: EventTarget | null; at: number } | undefined

  /** From now on, a question that comes while the user types leaves them the keys. */
  trackTyping(): void {
    const onKey = ({ target, key, ctrlKey, metaKey }: KeyboardEvent): void => {
      const isText = (target as Element).closest?.('input, textarea, .monaco-editor')
      if (isText && !ctrlKey && !metaKey && /^(.|Enter|Backspace|Delete|Process)$/u.test(key))
        this.typed = { target, at: performance.now() }
    }
    addEventListener('keydown', onKey, true)
    addEventListener('pointerdown', () => (this.typed = undefined), true)
  }

  ask<Answer extends string>(question: Question<Answer>): Promise<Answer> {
    const { state, typed } = this
    const isTyping = !!typed && typed.target === document.activeElement && performance.now() - typed.at < TYPING_MS
    // The user has passed these over, and they must not hide the new one.
    for (const earlier of state.getState().waiting) if (earlier.aside) earlier.answer(earlier.dismissed)
    return new Promise((resolve) => {
      const asked: Asked = {
        ...question,
        aside: question.aside || isTyping,
        answer(answer) {
          state.setState(({ waiting }) => ({ waiting: waiting.filter((each) => each !== asked) }))
          resolve(answer as Answer)
        },
      }
      question.signal?.addEventListener('abort', () => asked.answer(asked.dismissed))
      state.setState(({ waiting }) => ({ waiting: [...waiting, asked] }))
    })
  }
}
