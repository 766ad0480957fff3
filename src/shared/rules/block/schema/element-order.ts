import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { groupsOf, SCHEMA } from './violations'

export const elementOrder: BlockRule = {
  name: 'element-order',
  title: 'Elements out of order',
  help: 'The schema fixes the order of the kinds of element. Most simulators do not mind, but a validating reader refuses the file.',
  severity: 'warning',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    for (const { first, nodes, asam } of groupsOf(subject, ['out-of-order'])) {
      const { node, belongs, sibling } = first
      const paths = nodes.map((each) => subject.path(subject.parentOf(each)!))
      report({
        message: `${subject.describe(node)} must stand ${belongs} <${sibling.name}>.${andMore(nodes.length)}`,
        node,
        related: sibling,
        asam,
        fixes: [
          fix("Put the elements in the schema's order", true, { action: 'sort-elements', in: subject.ref, paths }),
        ],
      })
    }
  },
}
