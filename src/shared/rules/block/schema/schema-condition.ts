import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { groupsOf, SCHEMA } from './violations'

const SURFACE = 'road.cross_section_surface.no_shape_superelevation'

export const schemaCondition: BlockRule = {
  name: 'schema-condition',
  title: 'Parts that do not go together',
  help: 'From 1.8 the schema states conditions across attributes and children: what each type of object may hold, or that a cross-section surface excludes superelevation and shapes.',
  severity: 'warning',
  asam: [SCHEMA, SURFACE],
  needs: 'faults',
  check(subject, report) {
    for (const { first, nodes } of groupsOf(subject, ['assertion'], ({ problem }) => problem)) {
      const { node, name, problem, assertion } = first
      report({
        message: `${subject.describe(node)} ${problem}.${andMore(nodes.length)}`,
        node,
        attribute: name,
        asam: assertion === 'surface-with-profile' ? [SCHEMA, SURFACE] : [SCHEMA],
      })
    }
  },
}
