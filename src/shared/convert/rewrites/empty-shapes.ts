// Revisions differ on what has no size: from 1.7 a segment must have a length, until 1.5 a lane must have a width, and
// only some let a section do without its centre lane.
import type { Block } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { roadOf } from '../../model/lookup'
import { isTrue } from '../../model/reader'
import { child, children, element, toNumber } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const emptyShapes: Rewrite = {
  actions(doc, revision) {
    // A section of one side goes on with the centre lane of the section before, which a blank one would end.
    const lacksCentre = (block: Block): boolean =>
      !!roadOf(block)?.sections.some(({ node }) => isTrue(node.attrs.singleSide) && !child(node, 'center'))
    const roads = blocksNamed(doc, 'road')
      .filter((block) => revision !== 5 && /singleSide\s*=\s*["'][t1]/.test(block.text) && lacksCentre(block))
      .flatMap(({ id }) => id ?? [])
    return roads.length ? [{ action: 'complete-sections', roads }] : []
  },

  visitors: ({ to }) => ({
    planView(node, rewriting) {
      if (to < 7) return
      const segments = children(node, 'geometry')
      const empty = segments.filter(({ attrs }) => toNumber(attrs.length) === 0)
      if (empty.length < segments.length) for (const each of empty) rewriting.replace(node, [each])
    },
    laneSection(node, rewriting) {
      const center = child(node, 'center')
      const lane = element('lane', { id: 0, type: 'none' })
      if (center && !child(center, 'lane') && to > 4) rewriting.replace(center, [], [lane])
      else if (!center && to !== 5) rewriting.replace(node, [], [element('center', {}, [lane])])
    },
    lane(node, rewriting, parent) {
      if (to > 5 || parent.name === 'center' || child(node, 'width') || child(node, 'border')) return
      rewriting.replace(node, [], [element('width', { sOffset: 0, a: 0, b: 0, c: 0, d: 0 })])
    },
  }),
}
