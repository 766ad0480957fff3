// Until 1.2 an outline's corners may be in world coordinates. In the object's own frame they lie in the same places.
import { put } from '../../actions/tree'
import type { Point } from '../../finding'
import { Station } from '../../geometry/station'
import { dot, minus } from '../../geometry/vector'
import { placement } from '../../mesh/placement'
import { numberOr } from '../../model/lane-records'
import { readCorners } from '../../model/outlines'
import { readRoadOnce } from '../../model/road'
import { tidy } from '../../rules/words'
import { child } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const worldCorners: Rewrite = {
  visitors: () => ({
    object(node, { root }) {
      const outline = child(node, 'outline')
      const road = child(outline, 'cornerInertial') && root.name === 'road' && readRoadOnce(root)
      if (!road || !road.geometries.length) return
      const value = (name: string): number => numberOr(node, name, 0)
      const station = new Station(road, value('s'))
      const [x, y] = station.point(value('t'))
      const origin: Point = [x, y, station.z + value('zOffset')]
      const axes = placement(origin, station.pose.hdg + value('hdg'), value('pitch'), value('roll'))
      for (const corner of readCorners(outline!).filter(({ frame }) => frame === 'world')) {
        const [u, v, z] = [axes.u, axes.v, axes.w].map((axis) => tidy(dot(axis, minus(corner.at, origin))))
        put(corner.node, { x: undefined, y: undefined, u, v, z }).name = 'cornerLocal'
      }
    },
  }),
}
