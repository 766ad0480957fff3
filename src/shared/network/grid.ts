// The cells under which road ends and patches of road are filed, so that a search meets only those that lie near it.
import type { Patch } from './footprint'
import { laneEndCentre, type LaneEnd } from './lane-end'

/** Metres. */
const END_CELL = 16
const PATCH_CELL = 64
const STOREY = 8
/** A patch that climbs through more is absurd, and is filed under the lowest. */
const MOST_STOREYS = 16
/** Road ends are also filed by the way that they face, in so many sectors. */
const SECTORS = 8

/** For a road end with these lanes that faces `hdg`, and for all within `reach` and `turn` of that. */
export function endCells(lanes: LaneEnd[], hdg: number, reach: number = 0, turn: number = 0): number[] {
  const cells: number[] = []
  const near = Math.min(reach, END_CELL)
  const first = sectorOf(hdg - turn)
  const sectors = Math.min(SECTORS, sectorOf(hdg + turn) - first + 1)
  for (const laneEnd of lanes) {
    const [x, y, z] = laneEndCentre(laneEnd)
    for (const place of cellsOf([x - near, y - near, x + near, y + near], END_CELL, z - reach, z + reach)) {
      for (let i = 0; i < sectors; i++) {
        const cell = mixed(place, (first + i) & (SECTORS - 1))
        if (!cells.includes(cell)) cells.push(cell)
      }
    }
  }
  return cells
}

/** For a patch, and for all within `headroom` above or below it. */
export function patchCells({ box, corners }: Patch, headroom: number = 0): number[] {
  const [from, to] = [corners[0]![2], corners[3]![2]]
  return cellsOf(box, PATCH_CELL, Math.min(from, to) - headroom, Math.max(from, to) + headroom)
}

function sectorOf(hdg: number): number {
  return Math.round((hdg * SECTORS) / (2 * Math.PI))
}

function cellsOf(box: Patch['box'], size: number, low: number, high: number): number[] {
  const cells: number[] = []
  const x = Math.floor(box[0] / size)
  const y = Math.floor(box[1] / size)
  const z = Math.round(low / STOREY) || 0
  const columns = Math.floor(box[2] / size) - x
  const rows = Math.floor(box[3] / size) - y
  const storeys = Math.min(Math.round(high / STOREY) - z, MOST_STOREYS) || 0
  for (let i = 0; i <= columns; i++)
    for (let j = 0; j <= rows; j++) for (let k = 0; k <= storeys; k++) cells.push(mixed(mixed(x + i, y + j), z + k))
  return cells
}

/** Far-apart cells may share a number, which only costs a needless look. */
function mixed(a: number, b: number): number {
  return (Math.imul(a, 0x9e3779b1) + b) & 0x3fffffff
}
