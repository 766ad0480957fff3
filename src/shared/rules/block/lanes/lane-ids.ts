import type { LaneSection } from '../../../model/lanes'
import { child, children, toNumber, type XmlNode } from '../../../xml/node'
import type { BlockRule, Problem } from '../rule'
import { SCHEMA } from '../schema/violations'
import { fix, type Subject } from '../subject'
import { layersOf } from '../sides'
import { sectionName } from './words'

const [ORDER, NO_GAPS, CENTRE, UNIQUE] = [
  'road.lane.lane_order',
  'road.lane.lane_order_no_gaps',
  'road.lane.center_lane_id',
  'ids.id_unique_in_class',
]
const SIGNS = [
  { side: 'left', sign: 1 },
  { side: 'center', sign: 0 },
  { side: 'right', sign: -1 },
]

export const laneIds: BlockRule = {
  name: 'lane-ids',
  title: 'Lanes wrongly numbered',
  help: 'Lanes count outward from the centre lane, 0, with no gap and no repeat: 1, 2, 3 on the left and -1, -2, -3 on the right. Simulators find a lane and its neighbours by these numbers.',
  severity: 'error',
  asam: [ORDER, NO_GAPS, CENTRE, UNIQUE, SCHEMA],
  check(subject, report) {
    for (const { sections } of layersOf(subject.road)) {
      for (const section of sections) {
        for (const { side, sign } of SIGNS) {
          const nodes = children(child(section.node, side), 'lane')
          const problem = !isUsual(nodes, sign) && judge(subject, nodes, side, sign)
          if (!problem) continue
          const isClosable = problem.variant === 'gap' && subject.road!.sections.includes(section)
          report({
            ...problem,
            message: `${sectionName(subject, section)} ${problem.message}`,
            workaround: isClosable ? closingGaps(subject, section, sign) : undefined,
          })
        }
      }
    }
  },
}

/** Of the lane at this index, on a side that is listed from left to right. */
function usualId(index: number, count: number, sign: number): number {
  return sign > 0 ? count - index : sign * (index + 1)
}

function isUsual(nodes: XmlNode[], sign: number): boolean {
  for (let i = 0; i < nodes.length; i++)
    if (toNumber(nodes[i]!.attrs.id) !== usualId(i, nodes.length, sign)) return false
  return sign !== 0 || nodes.length < 2
}

function judge(subject: Subject, nodes: XmlNode[], side: string, sign: number): Problem | undefined {
  const ids = nodes.map(({ attrs }) => toNumber(attrs.id))
  if (!ids.every(Number.isInteger)) return undefined

  // Files list a side from left to right or, less often, the other way round.
  const reversed = Math.abs(ids[0]!) !== Math.abs(ids.at(-1)!) && Math.abs(ids[0]!) < Math.abs(ids.at(-1)!) === sign > 0
  const changes = nodes.map((node, i): [XmlNode, { id: number }] => [
    node,
    { id: usualId(reversed ? nodes.length - 1 - i : i, nodes.length, sign) },
  ])
  const title = sign ? `Number the ${side} lanes outward from ${sign}` : 'Set id="0"'
  const at = (i: number, message: string, rule: string): Problem => ({
    message,
    node: nodes[i]!,
    attribute: 'id',
    asam: subject.violations.some(({ node }) => node === nodes[i]) ? [rule, SCHEMA] : [rule],
    fixes: sign || nodes.length < 2 ? [fix(title, false, subject.setEach(changes))] : [],
  })

  const astray = ids.findIndex((id) => Math.sign(id) !== sign)
  const proper = sign ? `${sign > 0 ? 'positive' : 'negative'} ids` : 'the id 0'
  if (astray >= 0)
    return at(astray, `has lane ${ids[astray]} in <${side}>, which takes ${proper}.`, sign ? ORDER : CENTRE)
  const seen = new Set<number>()
  const repeat = ids.findIndex((id) => seen.size === seen.add(id).size)
  if (repeat >= 0)
    return {
      ...at(repeat, `has two lanes with the id ${ids[repeat]}.`, UNIQUE),
      related: nodes[ids.indexOf(ids[repeat]!)],
    }
  const afterGap = ids.findIndex((id) => id !== sign && !seen.has(id - sign))
  return afterGap < 0
    ? undefined
    : { ...at(afterGap, `has lane ${ids[afterGap]}, but no lane ${ids[afterGap]! - sign}.`, NO_GAPS), variant: 'gap' }
}

function closingGaps({ road }: Subject, section: LaneSection, sign: number): Problem['workaround'] {
  const actions = section[sign > 0 ? 'left' : 'right']
    .map(({ id: lane }, i) => ({
      action: 'rename-lane' as const,
      road: road!.id,
      section: section.index,
      lane,
      id: sign * (i + 1),
    }))
    .filter(({ lane, id }) => lane !== id)
  return { title: 'Close the gap, in all that names these lanes too', actions }
}
