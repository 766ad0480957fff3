// An element that stands twice where one is allowed, and says the same both times, loses nothing by standing once.
import { walk } from '../../actions/tree'
import type { XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

const contentOf = ({ name, attrs, text, children }: XmlNode): unknown => [name, attrs, text, children.map(contentOf)]
const isSame = (a: XmlNode, b: XmlNode): boolean => JSON.stringify(contentOf(a)) === JSON.stringify(contentOf(b))

export const copies: Remedy = {
  name: 'copy',
  stage: 'values',
  rules: ['not-allowed-here'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      for (const error of errors) {
        const named = nodeAt(subject.root, error.place.path)!
        const owner = subject.parentOf(named)
        const repeats: XmlNode[] = []
        walk(subject.root, (node, parent) => {
          if (node.name !== named.name || parent.name !== owner?.name) return
          const first = parent.children.find(({ name }) => name === node.name)!
          if (first !== node && isSame(first, node)) repeats.push(node)
        })
        if (!repeats.length) continue
        yield {
          cause: `${subject.name} ${error.place.path}`,
          title: `Remove the repeated <${named.name}> in ${subject.name}`,
          reason: 'It says just what the one before it says.',
          mends: [error],
          actions: [subject.remove(...repeats)],
        }
      }
    }
  },
}
