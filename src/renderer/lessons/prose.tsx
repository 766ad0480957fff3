import { useMemo, type JSX } from 'react'
import { markdown } from '../../shared/lessons/markdown'

export function Prose({ text }: { text: string }): JSX.Element {
  // The renderer escapes all of the lesson's text, and makes no element that loads or runs anything.
  const html = useMemo(() => ({ __html: markdown.render(text) }), [text])
  return <div className="prose" dangerouslySetInnerHTML={html} />
}
