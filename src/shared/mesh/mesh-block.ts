import { gridDrape, type Area } from '../geometry/junction-area'
import { readRoad } from '../model/road'
import type { XmlNode } from '../xml/node'
import { parseElement } from '../xml/parse'
import { ROUGH_TOLERANCE, type BlockMesh } from './block-mesh'
import { OVER_LIMIT } from './budget'
import type { Terms } from './draft'
import type { DrapedRoad } from './furniture/furnish'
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
  /** For a road, the others on which its signals stand. */
  signalRoads?: SignalRoad[]
}

export type SignalRoad = Pick<Surroundings, 'junction' | 'boundaryRoads'> & { text: string }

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
  const { slabs, signalRoads = [] } = around
  if (root.name === 'junction') return slabs && meshJunction(areaOf(root, around), slabs, tolerance, terms)
  if (root.name !== 'road') return undefined
  const others = signalRoads.flatMap((other) => {
    const node = parseElement(other.text).root
    return node ? draped(node, other) : []
  })
  return meshRoad(draped(root, around), others, tolerance, terms)
}

function areaOf(junction: XmlNode, { boundaryRoads = [] }: Surroundings): Area {
  return { junction, roads: boundaryRoads.flatMap((text) => parseElement(text).root ?? []).map(readRoad) }
}

function draped(road: XmlNode, around: Surroundings): DrapedRoad {
  const junction = around.junction && parseElement(around.junction).root
  return { road: readRoad(road), drape: junction ? gridDrape(areaOf(junction, around)) : undefined }
}
