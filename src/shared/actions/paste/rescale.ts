// Projections differ slightly in scale, so what lies along and across a road moves when the road is reprojected.
import type { Road } from '../../model/road'
import { children, type XmlNode } from '../../xml/node'
import { restation } from '../records/restation'
import { numberOf, remap, walk } from '../tree'

export interface Scaling {
  /** The new s of an old one. */
  station(s: number): number
  /** The factor for each t. */
  across: number
}

const LATERAL_CUBICS = new Set(['laneOffset', 'width', 'border'])
const HAS_EXTENT = new Set(['repeat', 'bridge', 'tunnel'])

/** All but the reference line of a reworked road, or of a junction that has one. Heights and the sizes of things stay. */
export function rescale(root: XmlNode, { station, across }: Scaling, road?: Road): void {
  const widen = (node: XmlNode, names: string[]): void => remap(node, names, (value) => value * across)
  if (road) restation(road, station)
  remap(root, ['length'], station)
  walk(root, (node) => {
    if (LATERAL_CUBICS.has(node.name)) widen(node, [...'abcd'])
    widen(node, ['t', 'tStart', 'tEnd', 'gridSpacing'])
    if (node.name === 'elevationGrid') remap(node, ['sStart'], station)
  })
  for (const items of ['objects', 'signals', 'railroad'].flatMap((name) => children(root, name))) {
    walk(items, (node) => {
      // These state a station of the road that they name.
      if (['positionRoad', 'mainTrack', 'sideTrack'].includes(node.name)) return
      const s = numberOf(node, 's')
      if (HAS_EXTENT.has(node.name) && !Number.isNaN(s)) {
        const { length } = node.attrs
        remap(node, ['length'], (old) => station(s + old) - station(s))
        // A row keeps its number of copies.
        if (Number(length) > 0) remap(node, ['distance'], (old) => (old * numberOf(node, 'length')) / Number(length))
      }
      remap(node, ['s'], station)
    })
  }
}
