import { useState, type FocusEvent } from 'react'
import { toNumber } from '../../shared/xml/node'
/** NaN where the text is no number. People also type a decimal comma, and paste a true minus sign. */
export const typedNumber = (text: string): number => toNumber(text.trim().replace(',', '.').replace('−', '-'))

/** Props for a box that passes on each number as it is typed, and shows `shown` again once it is left. */
export function useTypedNumber(shown: string | number, onValue: (value: number) => void) {
  const [text, setText] = useState<string>()
  return {
    value: text ?? shown,
    onText(typed: string): void {
      setText(typed)
      if (!Number.isNaN(typedNumber(typed))) onValue(typedNumber(typed))
    },
    onFocus: ({ target }: FocusEvent<HTMLInputElement>): void => target.select(),
    onBlur: (): void => setText(undefined),
  }
}
