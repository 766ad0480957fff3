// In 1.4 an access record shuts one of a few kinds of user out. From 1.5 it allows or denies one of many, and from 1.8
// it lists several as children. Records that start together hold together.
import { setChildren } from '../../actions/tree'
import { wordsFor } from '../../catalogue'
import { groupedBy } from '../../lists'
import { numberOr } from '../../model/lane-records'
import { admitsCars } from '../../traffic/leg'
import { children, element, type XmlNode } from '../../xml/node'
import type { Rewrite } from './rewrite'

const [FIRST_RULE_REVISION, FIRST_LIST_REVISION] = [5, 8]
const PATH = 'road/lanes/laneSection/right/lane/access'

function usersOf(record: XmlNode, revision: number): string[] {
  const named = [record.attrs.restriction, ...children(record, 'restriction').map(({ attrs }) => attrs.type)]
  const autonomous = revision < FIRST_RULE_REVISION ? 'autonomous traffic' : 'autonomousTraffic'
  return named.flatMap((user) => user?.replace(/^autonomous( t|T)raffic$/, autonomous) ?? [])
}

const ruleOf = ({ attrs }: XmlNode): string => attrs.rule ?? 'deny'
const othersIn = ({ children: inside }: XmlNode): XmlNode[] => inside.filter(({ name }) => name !== 'restriction')

/** The same record in the revision's form. The element itself is used again, so that its text stays. */
function restated(record: XmlNode, revision: number): XmlNode[] {
  const [users, { attrs }] = [usersOf(record, revision), record]
  if (revision < FIRST_RULE_REVISION) delete attrs.rule
  else attrs.rule = ruleOf(record)
  if (revision >= FIRST_LIST_REVISION) {
    if (attrs.restriction !== undefined) record.children.unshift(element('restriction', { type: users[0] }))
    delete attrs.restriction
    return [record]
  }
  record.children = othersIn(record)
  attrs.restriction = users[0]
  return [record, ...users.slice(1).map((restriction) => element('access', { ...attrs, restriction }))]
}

/** For records that start together: what the revision can say of them, with the same answer for an ordinary car. */
function nearest(records: XmlNode[], revision: number, canSay: (record: XmlNode, user: string) => boolean): XmlNode[] {
  const { sOffset = '0' } = records[0]!.attrs
  const record = (rule: string, restriction: string): XmlNode =>
    element('access', { sOffset, rule: revision < FIRST_RULE_REVISION ? undefined : rule, restriction })
  const said = records.flatMap((each) =>
    usersOf(each, revision)
      .filter((user) => canSay(each, user))
      .map((user) => record(ruleOf(each), user)),
  )
  if (admitsCars(said) === admitsCars(records)) return said.length ? said : [record('deny', 'none')]
  if (revision >= FIRST_RULE_REVISION) return [record('deny', 'passengerCar')]
  return [...said, record('deny', 'simulator'), record('deny', 'autonomous traffic')]
}

export const access: Rewrite = {
  visitors({ from, to }) {
    if (Math.min(from, to) >= FIRST_LIST_REVISION) return undefined
    const known = wordsFor(PATH, 'restriction', to)!
    const canSay = (record: XmlNode, user: string): boolean =>
      known.includes(user) && (to >= FIRST_RULE_REVISION || ruleOf(record) === 'deny')
    const isSayable = (record: XmlNode): boolean => {
      const users = usersOf(record, to)
      if (to >= FIRST_LIST_REVISION) return true
      const hasMore = children(record, 'restriction').some((each) => each.children.length)
      return users.length > 0 && !hasMore && users.every((user) => canSay(record, user))
    }
    return {
      lane(node, rewriting) {
        const records = children(node, 'access')
        if (!records.length) return
        if (records.every(isSayable)) {
          const all = records.flatMap((each) => restated(each, to))
          return setChildren(node, 'access', all)
        }
        const groups = groupedBy(records, (each) => numberOr(each, 'sOffset', 0)).values()
        rewriting.replace(node, records, Array.from(groups, (group) => nearest(group, to, canSay)).flat())
      },
    }
  },
}
