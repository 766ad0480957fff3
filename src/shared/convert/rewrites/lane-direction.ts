// From 1.8 a lane has a direction. Before, a two-way lane is a type, and only RoadRunner's user data can turn one lane
// round. The type stays in 1.8, where it is deprecated, since simulators read it and not the direction. Nothing here is
// noted to be put back: the traffic is read anew from these forms, so that it follows any edit in between.
import { hasTraffic } from '../../actions/rewrite/sides/lane-kinds'
import { FIRST_LANE_DIRECTION_REVISION, FIRST_RULE_REVISION } from '../../catalogue/revisions'
import { blocksNamed } from '../../document/document'
import { refOf } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import { readDirection } from '../../model/lane-direction'
import { drivesTowards, lanesOf, type Lane } from '../../model/lanes'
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
  const { name, attrs } = node
  if (name === 'lane')
    return attrs.direction !== undefined || attrs.type === 'bidirectional' || !!child(node, 'userData')
  return /^(road|lanes|laneSection|left|right)$/.test(name) && node.children.some(statesDirection)
}

function dropDirection(lane: Lane, { rule }: Road, rewriting: Rewriting): void {
  const { node, id, direction } = lane
  if (node.attrs.direction === undefined) return
  delete node.attrs.direction
  if (direction === 'both' && lane.type === 'driving') node.attrs.type = 'bidirectional'
  if (readDirection(node, id, rule) !== direction) {
    const travelDir = direction === 'both' ? 'bidirectional' : drivesTowards(lane, rule, 'end') ? 'forward' : 'backward'
    const stated = children(node, 'userData').flatMap((data) => children(data, 'vectorLane'))
    for (const { attrs } of stated) attrs.travelDir = travelDir
    if (!stated.length)
      node.children.push(
        element('userData', { code: 'vectorLane' }, [element('vectorLane', { sOffset: 0, travelDir })]),
      )
  }
  if (direction !== 'standard' && node.attrs.type !== 'bidirectional')
    rewriting.leave(
      "A lane that runs against its side says so only in RoadRunner's userData. Other readers drive it the usual way.",
    )
}

export const laneDirection: Rewrite = {
  // 1.4 has no rule either, so there the road goes on to be described without it.
  actions: (doc, revision, mayRenumber) =>
    blocksNamed(doc, 'road').flatMap((block): ActionCall[] => {
      const takesRule = revision < FIRST_LANE_DIRECTION_REVISION && (revision >= FIRST_RULE_REVISION || mayRenumber)
      const road = takesRule && block.text.includes('reversed') && roadOf(block)
      if (!road || !isAllReversed(road)) return []
      const lanes = trafficLanes(road).filter(({ direction }) => direction === 'reversed')
      const changes = lanes.map(({ node }) => ({ path: pathTo(road.node, node), values: { direction: null } }))
      const rule = { path: '', values: { rule: otherRule(road) } }
      return [{ action: 'set-many-attributes', in: refOf(doc, block), changes: [rule, ...changes] }]
    }),

  visitors: ({ from, to }) => ({
    road(node, rewriting) {
      if (Math.min(from, to) >= FIRST_LANE_DIRECTION_REVISION || !statesDirection(node)) return
      // The model is remembered by tree, and this tree is still changing.
      const road = readRoadOnce(node)
      for (const lane of trafficLanes(road)) {
        if (to < FIRST_LANE_DIRECTION_REVISION) dropDirection(lane, road, rewriting)
        else if (lane.direction !== 'standard') lane.node.attrs.direction ??= lane.direction
      }
    },
  }),
}
