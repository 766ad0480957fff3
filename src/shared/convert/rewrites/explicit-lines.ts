// Strokes that are drawn once came with 1.5. In 1.4 each is a line of the mark's pattern whose gap outlasts the road.
import { numberOr } from '../../model/lane-records'
import { child, children, detached, element } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const explicitLines: Rewrite = {
  visitors: ({ to }) =>
    to < 5
      ? {
          roadMark(node, rewriting) {
            const [pattern, explicit] = [child(node, 'type'), child(node, 'explicit')]
            const space = Math.ceil(numberOr(rewriting.root, 'length', 0)) + 1
            const strokes = children(explicit, 'line')
              .filter((line) => numberOr(line, 'length', 0) > 0)
              .map(({ attrs }) => element('line', { ...attrs, space }))
            if (!strokes.length) return
            const standIn = pattern ? detached(pattern) : element('type', { name: node.attrs.type })
            standIn.children = [...children(standIn, 'line'), ...strokes]
            rewriting.replace(node, pattern ? [pattern, explicit!] : [explicit!], [standIn])
          },
        }
      : undefined,
}
