import { create } from 'zustand'

export interface Question<Answer extends string = string> {
  title: string
  detail: string
  /** Each answer's label. The first is the default. */
  answers: Record<Answer, string>
  /** What Escape answers. */
  dismissed: NoInfer<Answer>
}

/** The first is on show. */
export const useQuestions = create<{ waiting: (Question & { answer(answer: string): void })[] }>(() => ({
  waiting: [],
}))

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer> {
  return new Promise((resolve) => {
    const asked = {
      ...question,
      answer(answer: string): void {
        useQuestions.setState(({ waiting }) => ({ waiting: waiting.filter((each) => each !== asked) }))
        resolve(answer as Answer)
      },
    }
    useQuestions.setState(({ waiting }) => ({ waiting: [...waiting, asked] }))
  })
}
