import { FIRST_LANE_DIRECTION_REVISION } from '../../catalogue/revisions'
import { usuallyAlongS, type TrafficRule } from '../../model/lane-direction'
import { isDrivable } from '../../model/lanes'
import { element, type XmlNode } from '../../xml/node'
import { numberOf } from '../tree'

/** Makes a new lane run against the usual traffic of its side, if it is a one-way lane for vehicles. */
export function stateReversed(lane: XmlNode, rule: TrafficRule, revision: number): void {
  const { type = '' } = lane.attrs
  if (!isDrivable(type) || type === 'bidirectional') return
  if (revision >= FIRST_LANE_DIRECTION_REVISION) lane.attrs.direction = 'reversed'
  else {
    // Earlier revisions have no word for it, so the lanes that it goes with have RoadRunner's.
    const travelDir = usuallyAlongS(numberOf(lane, 'id'), rule) ? 'backward' : 'forward'
    lane.children.push(element('userData', { code: 'vectorLane' }, [element('vectorLane', { sOffset: 0, travelDir })]))
  }
}
