import { readRoad } from '../model/road'
import type { XmlNode } from '../xml/node'
import { parseElement } from '../xml/parse'
import type { BlockMesh } from './block-mesh'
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

/** `spare` is what is left of the map's spare points (see budget.ts). */
export function meshBlock(
  root: XmlNode,
  tolerance: number,
  around: Surroundings = {},
  spare?: number,
): BlockMesh | undefined {
  const { slabs, boundaryRoads = [] } = around
  const areaOf = (junction: XmlNode): Area => ({
    junction,
    roads: boundaryRoads.flatMap((text) => parseElement(text).root ?? []).map(readRoad),
  })
  if (root.name === 'junction') return slabs && meshJunction(areaOf(root), slabs, tolerance, spare)
  if (root.name !== 'road') return undefined
  const junction = around.junction && parseElement(around.junction).root
  return meshRoad(readRoad(root), tolerance, junction ? gridDrape(areaOf(junction)) : undefined, spare)
}
