import { andMore, quoted } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { groupsOf, SCHEMA } from './violations'

/** A reader takes one of these and drops the other, and not every reader the same. */
const DECISIVE = new Set(['planView', 'lanes', 'left', 'right', 'line', 'arc', 'spiral', 'poly3', 'paramPoly3'])

export const notAllowedHere: BlockRule = {
  name: 'not-allowed-here',
  title: 'More than is allowed here',
  help: "An element stands twice where once is allowed, beside one that excludes it, or in a type of junction that lacks it; or there is stray text. It is an error where a road's shape is left in doubt.",
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const kinds = ['too-many', 'excluded', 'element-not-for-type', 'attribute-not-for-type', 'unexpected-text'] as const
    for (const { first, nodes, asam } of groupsOf(subject, [...kinds])) {
      const { node } = first
      const said = (clause: string): string => `${subject.describe(node)} ${clause}.${andMore(nodes.length)}`
      const mild = { node, asam, severity: 'warning' } as const
      if (first.kind === 'unexpected-text')
        report({ ...mild, message: said(`holds the stray text ${quoted(first.text)}`) })
      else if (first.kind === 'attribute-not-for-type') {
        const { name, type } = first
        const fixes = [
          fix(`Remove ${name}`, false, subject.setEach(nodes.map((each) => [each, { [name]: undefined }]))),
        ]
        report({
          ...mild,
          message: said(`has ${name}, which the type ${quoted(type)} does not take`),
          attribute: name,
          fixes,
        })
      } else {
        const clause =
          first.kind === 'too-many'
            ? `is one of ${first.count}, where OpenDRIVE 1.${subject.revision} allows ${first.max}`
            : first.kind === 'excluded'
              ? `may not stand beside <${first.sibling.name}>`
              : `does not belong to the type ${quoted(first.type)}`
        report({
          ...mild,
          message: said(clause),
          severity: DECISIVE.has(node.name) && !first.path.includes('objects') ? 'error' : 'warning',
          fixes: [fix(`Remove <${node.name}>`, false, subject.remove(...nodes))],
        })
      }
    }
  },
}
