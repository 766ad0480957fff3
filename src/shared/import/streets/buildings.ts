// A building is an object of the nearest road, with its outline in its own frame.
import { ensure } from '../../actions/tree'
import { FIRST_OUTLINES_REVISION } from '../../catalogue/revisions'
import { valueAt } from '../../geometry/cubic'
import { toLocal, toWorld } from '../../geometry/pose'
import { readRoad } from '../../model/road'
import { element, type XmlNode } from '../../xml/node'
import type { Building } from './graph'
import type { Ground } from './ground'
import type { Street } from './street'
import type { StreetRoad, Writing } from './street-road'

const millimetres = (value: number): number => Number(value.toFixed(3)) + 0

export function addBuildings(
  buildings: Building[],
  ground: Ground,
  roads: Map<Street, StreetRoad[]>,
  writing: Writing,
): void {
  for (const { id, name, outline, height } of buildings) {
    const mean = (axis: 'x' | 'y'): number => outline.reduce((sum, point) => sum + point[axis], 0) / outline.length
    const nearest = ground.nearestOnRoad(mean('x'), mean('y'))
    const road = nearest && roads.get(nearest.street)!.find(({ to }) => nearest.s <= to + 1e-6)
    if (!road) continue
    const t = millimetres(toLocal(nearest, { x: mean('x'), y: mean('y'), hdg: 0 }).y)
    const frame = toWorld(nearest, { x: 0, y: t, hdg: 0 })
    const points = outline.map((point) => toLocal(frame, { ...point, hdg: 0 }))
    const size = (axis: 'x' | 'y'): number => millimetres(2 * Math.max(...points.map((point) => Math.abs(point[axis]))))
    const corners = points.map(({ x, y }, i) =>
      element('cornerLocal', {
        u: millimetres(x),
        v: millimetres(y),
        z: 0,
        height,
        ...(writing.revision >= FIRST_OUTLINES_REVISION && { id: i }),
      }),
    )
    const s = Math.max(0, nearest.s - road.from)
    // It stands on the ground, also beside a bridge.
    const zOffset = millimetres(-valueAt(readRoad(road.node).elevation, s))
    const values = {
      id: writing.nextId(),
      name,
      type: 'building',
      s,
      t,
      zOffset,
      orientation: 'none',
      hdg: 0,
      length: size('x'),
      width: size('y'),
      height,
    }
    const source = writing.idCode ? [element('userData', { code: writing.idCode, value: id })] : []
    ensure(road.node, 'objects').children.push(
      element('object', values, [shapeOf(corners, writing.revision), ...source]),
    )
  }
}

function shapeOf(corners: XmlNode[], revision: number): XmlNode {
  if (revision < FIRST_OUTLINES_REVISION) return element('outline', {}, corners)
  return element('outlines', {}, [element('outline', { id: 0, closed: true, outer: true }, corners)])
}
