import { children, toNumber } from '../../../xml/node'
import { rounded } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { laneName } from './words'

const SINCE = 7
const SAME_PLACE = 1e-6

export const accessMix: BlockRule = {
  name: 'access-mix',
  title: 'Access both allowed and denied',
  help: 'At one place, a lane lists either who may use it or who may not. With both, nothing says what holds for everyone else.',
  severity: 'warning',
  asam: ['road.lane.access.no_mix_of_deny_or_allow'],
  check(subject, report) {
    if (subject.revision < SINCE) return
    for (const { section, lanes } of subject.sides) {
      for (const lane of lanes) {
        const records = children(lane.node, 'access')
          .map((node) => ({ node, s: toNumber(node.attrs.sOffset), rule: node.attrs.rule }))
          .filter(({ s, rule }) => rule && !Number.isNaN(s))
          .sort((a, b) => a.s - b.s)
        const at = records.findIndex(
          ({ s, rule }, i) => i > 0 && s - records[i - 1]!.s <= SAME_PLACE && rule !== records[i - 1]!.rule,
        )
        if (at < 0) continue
        const { node, s } = records[at]!
        const here = records.filter((each) => Math.abs(each.s - s) <= SAME_PLACE)
        const without = (rule: string) => here.flatMap((each) => (each.rule === rule ? [] : each.node))
        report({
          message: `${laneName(subject, section, lane)} both allows and denies access at sOffset ${rounded(s)}.`,
          node,
          attribute: 'rule',
          related: records[at - 1]!.node,
          fixes: ['allow', 'deny'].map((rule) => fix(`Keep only "${rule}"`, false, subject.remove(...without(rule)))),
        })
      }
    }
  },
}
