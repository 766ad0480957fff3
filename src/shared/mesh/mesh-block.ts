import { readRoad } from '../model/road'
import type { XmlNode } from '../xml/node'
import { parseElement } from '../xml/parse'
import { ROUGH_TOLERANCE, type BlockMesh } from './block-mesh'
import { OVER_LIMIT } from './budget'
import type { Terms } from './draft'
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

/** What is dear even when it is rough is meshed in full at once, so that the mesh limit is met when it is checked. */
export function meshBlock(
  root: XmlNode,
  tolerance: number,
  around: Surroundings = {},
  terms: Terms = {},
): BlockMesh | undefined {
  if (!terms.rough) return meshOf(root, tolerance, around, terms)
  const { spare, pack } = terms
  const mesh = meshOf(root, ROUGH_TOLERANCE, around, { spare: root.name === 'road' ? 0 : spare, pack, rough: true })
  const dear = mesh?.kind === 'road' && mesh.shortfall === OVER_LIMIT
  return dear ? meshOf(root, tolerance, around, { spare, pack, rough: false }) : mesh
}

function meshOf(root: XmlNode, tolerance: number, around: Surroundings, terms: Terms): BlockMesh | undefined {
  const { slabs, boundaryRoads = [] } = around
  const areaOf = (junction: XmlNode): Area => ({
    junction,
    roads: boundaryRoads.flatMap((text) => parseElement(text).root ?? []).map(readRoad),
  })
  if (root.name === 'junction') return slabs && meshJunction(areaOf(root), slabs, tolerance, terms)
  if (root.name !== 'road') return undefined
  const junction = around.junction && parseElement(around.junction).root
  return meshRoad(readRoad(root), tolerance, junction ? gridDrape(areaOf(junction)) : undefined, terms)
}
