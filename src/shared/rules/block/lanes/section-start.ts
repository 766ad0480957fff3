import { rounded } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

export const sectionStart: BlockRule = {
  name: 'section-start',
  title: 'The first lane section starts late',
  help: 'A road has no lanes before its first section, so that section must start at s = 0.',
  severity: 'error',
  asam: ['road.lane.lane_sect_first'],
  check(subject, report) {
    const { road, tolerances } = subject
    const first = road?.sections[0]
    if (!first || first.s <= tolerances.length || road!.flaws.some(({ node }) => node.name === 'laneSection')) return
    report({
      message: `The lanes of ${subject.name} begin only at s = ${rounded(first.s)}.`,
      measure: { quantity: 'length', value: first.s },
      node: first.node,
      attribute: 's',
      severity: first.s > tolerances.gap ? 'error' : 'warning',
      fixes: [fix('Start the section at s = 0', false, subject.set(first.node, { s: 0 }))],
    })
  },
}
