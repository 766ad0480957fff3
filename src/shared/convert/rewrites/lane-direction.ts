// From 1.8 a lane has a direction. Before, a two-way lane is a type, and only RoadRunner's user data can turn one lane
// round. The type stays in 1.8, where it is deprecated, since simulators read it and not the direction.
import { hasTraffic } from '../../actions/rewrite/sides/lane-kinds'
import { FIRST_LANE_DIRECTION_REVISION, FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { blocksNamed } from '../../document/document'
import { refOf } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import { readDirection, usuallyAlongS } from '../../model/lane-direction'
import { drivesTowards, isDrivable, lanesOf, type Lane } from '../../model/lanes'
import { roadOf } from '../../model/lookup'
import { readRoadOnce, type Road } from '../../model/road'
import { child, children, element, type XmlNode } from '../../xml/node'
import { pathTo } from '../../xml/path'
import type { Rewriting } from '../kept/rewriting'
import type { Rewrite } from './rewrite'

const trafficLanes = (road: Road): Lane[] => [...new Set(road.sections.flatMap(lanesOf))].filter(hasTraffic)
const otherRule = ({ rule }: Road): string => (rule === 'RHT' ? 'LHT' : 'RHT')

/** The other traffic rule says the same of such a road. */
function isAllReversed(road: Road): boolean {
  const oneWay = trafficLanes(road).filter(({ direction }) => direction !== 'both')
  return oneWay.length > 0 && oneWay.every(({ node }) => node.attrs.direction === 'reversed')
}

/** Spares reading the road. */
function statesDirection(node: XmlNode): boolean {
  if (node.name === 'lane') return node.attrs.direction !== undefined || !!child(node, 'userData')
  return /^(road|lanes|laneSection|left|right)$/.test(node.name) && node.children.some(statesDirection)
}

function withoutDirections(road: Road, lanes: Lane[], rewriting: Rewriting): void {
  if (isAllReversed(road)) rewriting.setAttribute(road.node, 'rule', otherRule(road))
  const rule = road.node.attrs.rule === 'LHT' ? 'LHT' : 'RHT'

  for (const lane of lanes) {
    const { node, id, direction } = lane
    if (node.attrs.direction === undefined) continue
    if (direction === 'both' && isDrivable(lane.type)) rewriting.setAttribute(node, 'type', 'bidirectional')
    if (direction === 'both') continue
    const alongS = drivesTowards(lane, road.rule, 'end')
    const unstated = readDirection({ ...node, attrs: { ...node.attrs, direction: undefined } }, id, rule)
    if (unstated !== (alongS === usuallyAlongS(id, rule) ? 'standard' : 'reversed')) {
      const vectorLane = element('vectorLane', { sOffset: 0, travelDir: alongS ? 'forward' : 'backward' })
      const earlier = children(node, 'userData').filter((data) => child(data, 'vectorLane'))
      rewriting.replace(node, earlier, [element('userData', { code: 'vectorLane' }, [vectorLane])])
    }
    if (alongS !== usuallyAlongS(id, rule))
      rewriting.leave(
        "A lane that runs against its side says so only in RoadRunner's userData. Other readers drive it the usual way.",
      )
  }
}

export const laneDirection: Rewrite = {
  // 1.4 has no rule either, so the road is given it only to have it described without it.
  actions: (doc, revision) =>
    blocksNamed(doc, 'road').flatMap((block): ActionCall[] => {
      const road = revision < FIRST_RULE_REVISION && block.text.includes('reversed') && roadOf(block)
      if (!road || !isAllReversed(road)) return []
      const lanes = trafficLanes(road).filter(({ direction }) => direction === 'reversed')
      const changes = lanes.map(({ node }) => ({ path: pathTo(road.node, node), values: { direction: null } }))
      const rule = { path: '', values: { rule: otherRule(road) } }
      return [{ action: 'set-many-attributes', in: refOf(doc, block), changes: [rule, ...changes] }]
    }),

  visitors: ({ from, to }) => ({
    road(node, rewriting) {
      const gainsDirection = from < FIRST_LANE_DIRECTION_REVISION && to >= FIRST_LANE_DIRECTION_REVISION
      if (!statesDirection(node)) return
      // The model is remembered by tree, and this tree is still changing.
      const road = readRoadOnce(node)
      const lanes = trafficLanes(road)
      if (to < FIRST_LANE_DIRECTION_REVISION) withoutDirections(road, lanes, rewriting)
      else if (gainsDirection)
        for (const lane of lanes) if (lane.direction === 'reversed') lane.node.attrs.direction ??= 'reversed'
    },
  }),
}
