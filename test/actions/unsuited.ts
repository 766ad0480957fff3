// What an action must not leave in a map that actions made, since some simulator trips over it.
import type { MapDocument } from '../../src/shared/document/document'
import { inForce } from '../../src/shared/geometry/cubic'
import { covers } from '../../src/shared/model/lane-records'
import { drivesTowards, isDrivable, lanesOf } from '../../src/shared/model/lanes'
import { readOutlines } from '../../src/shared/model/outlines'
import type { Road } from '../../src/shared/model/road'
import { child, children } from '../../src/shared/xml/node'
import { roadsOf } from './inventory'

export function unsuitedIn(doc: MapDocument) {
  return roadsOf(doc).flatMap((road) => [...faultsOf(road)].map((fault) => `road ${road.id}: ${fault}`))
}

function* faultsOf({ node, geometries, sections, rule, junction, ...road }: Road) {
  for (const { shape } of geometries) {
    if (shape.kind === 'arc' && Math.abs(shape.curvature) < 1e-12) yield 'an arc without curvature'
    if (shape.kind === 'spiral' && Math.abs(shape.curvEnd - shape.curvStart) < 1e-12) yield 'a spiral of one curvature'
  }
  for (const [first] of [geometries, sections, road.elevation, road.laneOffset, road.lateral.superelevation])
    if (first && first.s !== 0) yield `a late <${first.node.name}>`
  for (const lane of sections.flatMap(lanesOf)) {
    if (child(lane.node, 'width')?.attrs.sOffset !== '0') yield `a late width in lane ${lane.id}`
    if (['stop', 'walking'].includes(lane.type)) yield `a lane of type ${lane.type}`
    if (isDrivable(lane.type) && !child(lane.node, 'speed')) yield `no speed in lane ${lane.id}`
    if (isDrivable(lane.type) && !child(child(node, 'type'), 'speed')) yield 'no speed in its type'
  }
  for (const signal of children(child(node, 'signals'), 'signal')) {
    const { id, s, orientation, type } = signal.attrs
    const ranges = children(signal, 'validity')
    if (!ranges.length) yield `no validity in signal ${id}`
    const driving = lanesOf(inForce(sections, Number(s))!).filter((lane) => isDrivable(lane.type))
    const governed = driving.filter((lane) => ranges.some((range) => covers(range, lane.id))).map((lane) => lane.id)
    const faced = driving
      .filter((lane) => type !== '1000002' && drivesTowards(lane, rule, orientation === '+' ? 'end' : 'start'))
      .map((lane) => lane.id)
    // In a junction, a signal keeps to its movement.
    if (junction === undefined && String(governed) !== String(faced))
      yield `signal ${id} governs lanes [${governed}] and faces [${faced}]`
  }
  for (const object of children(child(node, 'objects'), 'object'))
    if (object.attrs.type === 'crosswalk' && readOutlines(object).length !== 1)
      yield `the outlines of crosswalk ${object.attrs.id} have come apart`
}
