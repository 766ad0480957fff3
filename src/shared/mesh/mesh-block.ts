import { readRoad } from '../model/road'
import type { XmlNode } from '../xml/node'
import { parseElement } from '../xml/parse'
import type { BlockMesh } from './block-mesh'
import type { Commons } from './draft'
import { gridDrape, type Area } from './junction/boundary'
import type { Slab } from './junction/cover'
import { meshJunction } from './junction/junction-mesh'
import { meshRoad } from './road-mesh'

/** What a block's mesh depends on besides its own text. */
export interface Surroundings {
  /** For a junction, its roads' surfaces. A junction is meshed only once they are known. */
  slabs?: Slab[]
  /** For a road on an elevation grid, its junction's text. */
  junction?: string
  /** The text of each road that the junction's boundary names. */
  boundaryRoads?: string[]
}

export function meshBlock(
  root: XmlNode,
  tolerance: number,
  around: Surroundings = {},
  commons?: Commons,
): BlockMesh | undefined {
  const { slabs, boundaryRoads = [] } = around
  const areaOf = (junction: XmlNode): Area => ({
    junction,
    roads: boundaryRoads.flatMap((text) => parseElement(text).root ?? []).map(readRoad),
  })
  if (root.name === 'junction') return slabs && meshJunction(areaOf(root), slabs, tolerance, commons)
  if (root.name !== 'road') return undefined
  const junction = around.junction && parseElement(around.junction).root
  return meshRoad(readRoad(root), tolerance, junction ? gridDrape(areaOf(junction)) : undefined, commons)
}
