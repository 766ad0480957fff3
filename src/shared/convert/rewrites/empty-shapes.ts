// Revisions differ on what has no size: from 1.7 a segment must have a length, and until 1.5 a lane must have a width.
import { child, children, element, toNumber } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const emptyShapes: Rewrite = {
  visitors: ({ to }) => ({
    planView(node, rewriting) {
      if (to < 7) return
      const segments = children(node, 'geometry')
      const empty = segments.filter(({ attrs }) => toNumber(attrs.length) === 0)
      if (empty.length < segments.length) for (const each of empty) rewriting.replace(node, [each])
    },
    lane(node, rewriting, parent) {
      if (to > 5 || parent.name === 'center' || child(node, 'width') || child(node, 'border')) return
      rewriting.replace(node, [], [element('width', { sOffset: 0, a: 0, b: 0, c: 0, d: 0 })])
    },
  }),
}
