import type { BlockMesh, LaneInfo } from '../../../shared/mesh/block-mesh'

export interface Swatch {
  label: string
  colour: string
  /** In the light theme, where that differs. */
  light?: string
  texture?: 'grain' | 'slabs'
}

export const MAX_SWATCHES = 16

/** A way to colour the lanes. No two swatches may differ by red against green alone. */
export interface ColourMode {
  id: string
  label: string
  /** Where surfaces lie in one plane, the earlier swatch shows. */
  swatches: Swatch[]
  /** Stands in the legend for swatches that have no label. */
  note?: string
  /** An index into `swatches`. `geometryKind` is an index into `SHAPE_KINDS`. */
  swatchOf(lane: LaneInfo, geometryKind: number, mesh: BlockMesh): number
}

export const PAVING: Swatch = { label: 'Junction area', colour: '#454b55', light: '#858b94' }
export const NO_TRAFFIC: Swatch = { label: 'Not for vehicles', colour: '#31363e', light: '#b9bdc2' }

export function isPaving(lane: LaneInfo): boolean {
  return lane.section < 0
}

/** Finds the group that lists a lane's type. Any other type gets the index after the last. */
export function byType(groups: readonly { types: string }[]): (lane: LaneInfo) => number {
  const indices = new Map(groups.flatMap(({ types }, i) => types.split(' ').map((type) => [type.toLowerCase(), i])))
  return ({ type }) => indices.get(type.toLowerCase()) ?? groups.length
}
