import { createElement, Fragment, useMemo, type JSX, type ReactNode } from 'react'
import { markdown } from '../../../shared/lessons/markdown'

type Token = ReturnType<typeof markdown.parse>[number]

/** Elements come from Markdown's own tags and carry no attributes, so the rest of a lesson can only be text. */
export function Prose({ text }: { text: string }): JSX.Element {
  return useMemo(() => createElement('div', { className: 'prose' }, ...nodesOf(markdown.parse(text, {}))), [text])
}

function nodesOf(tokens: Token[]): ReactNode[] {
  const open: ReactNode[][] = [[]]
  for (const token of tokens) {
    if (token.nesting > 0) open.push([])
    else {
      const node = token.nesting
        ? createElement(token.hidden ? Fragment : token.tag, null, ...open.pop()!)
        : leaf(token)
      open.at(-1)!.push(node)
    }
  }
  return open[0]!
}

function leaf({ type, tag, block, content, children }: Token): ReactNode {
  if (children) return createElement(Fragment, null, ...nodesOf(children))
  if (type === 'softbreak') return ' '
  if (tag === 'code') return block ? <pre>{content}</pre> : <code>{content}</code>
  return tag ? createElement(tag) : content
}
