import { readRoad } from '../model/road'
import type { XmlNode } from '../xml/node'
import type { BlockMesh } from './block-mesh'
import { meshRoad } from './road-mesh'

export function meshBlock(root: XmlNode, tolerance: number): BlockMesh | undefined {
  return root.name === 'road' ? meshRoad(readRoad(root), tolerance) : undefined
}
