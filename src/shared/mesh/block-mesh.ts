import type { XmlNode } from '../xml/node'

export const DEFAULT_TOLERANCE = 0.01

export interface BlockMesh {
  positions: Float32Array
}

export function meshBlock(_root: XmlNode, _tolerance: number): BlockMesh | undefined {
  return undefined
}
