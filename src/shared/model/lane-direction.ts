// Which way a lane's traffic runs, compared with what its side and the road's rule would give.
import type { XmlNode } from '../xml/node'

export type LaneDirection = 'standard' | 'reversed' | 'both'
export type TrafficRule = 'RHT' | 'LHT'

/** Whether a lane with this id runs along s, unless it says otherwise. */
export function usuallyAlongS(id: number, rule: TrafficRule): boolean {
  return id < 0 === (rule === 'RHT')
}

/** The standard's own word comes first, and then RoadRunner's. */
export function readDirection(lane: XmlNode, id: number, rule: TrafficRule): LaneDirection {
  const { type, direction } = lane.attrs
  if (type === 'bidirectional') return 'both'
  if (direction === 'standard' || direction === 'reversed' || direction === 'both') return direction
  const travel = id ? travelDirection(lane) : undefined
  if (travel === 'bidirectional') return 'both'
  return !travel || (travel === 'forward') === usuallyAlongS(id, rule) ? 'standard' : 'reversed'
}

/** RoadRunner states it against s, in user data. Its fourth word, "undirected", says nothing. */
function travelDirection(lane: XmlNode): 'forward' | 'backward' | 'bidirectional' | undefined {
  for (const data of lane.children) {
    if (data.name !== 'userData') continue
    for (const { name, attrs } of data.children) {
      const way = name === 'vectorLane' && attrs.travelDir
      if (way === 'forward' || way === 'backward' || way === 'bidirectional') return way
    }
  }
  return undefined
}
