import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { raiseRevision } from './revision'
import { groupsOf, SCHEMA } from './violations'

export const notInRevision: BlockRule = {
  name: 'not-in-revision',
  title: 'Not in this revision',
  help: 'The element or attribute belongs to another revision of OpenDRIVE than the one that the header states. A strict reader refuses it, and an old one passes over it.',
  severity: 'warning',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    for (const { first, nodes, asam } of groupsOf(subject, ['element-not-in-revision', 'attribute-not-in-revision'])) {
      const { node, name, revisions } = first
      const isElement = first.kind === 'element-not-in-revision'
      const later = revisions.find((each) => each > subject.revision)
      const what = isElement ? `<${name}>` : name
      const removal = isElement
        ? subject.remove(...nodes)
        : subject.setEach(nodes.map((each) => [each, { [name]: undefined }]))
      report({
        message: `${subject.describe(isElement ? subject.parentOf(node)! : node)} has ${what}, which OpenDRIVE 1.${subject.revision} lacks: it ${later ? `came with 1.${later}` : `went after 1.${revisions.at(-1)}`}.${andMore(nodes.length)}`,
        node,
        attribute: isElement ? undefined : name,
        asam,
        fixes: [...(later ? [raiseRevision(later)] : []), fix(`Remove ${what}`, false, removal)],
      })
    }
  },
}
