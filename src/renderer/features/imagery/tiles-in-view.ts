import { clamp } from '../../../shared/clamp'
import type { Projection } from '../../../shared/export/geo-reference'
import type { Point } from '../../../shared/finding'
import { DEGREE } from '../../../shared/geometry/pose'
import { degreesOf, quartersOf, tilesAround, type Tile } from '../../../shared/raster/map-tiles'
import type { LayerView } from '../../viewport/layer'

const EQUATOR = 40_075_017
/** Pixels of the screen that a tile may cover before its quarters take its place. */
const TILE_PIXELS = 360
/** How far tiles reach from the middle of the view, in pixels there. */
const REACH = 2500
/** A map's projection means little over the area of a larger tile. */
export const COARSEST_ZOOM = 6
const MOST_TILES = 80

/** Near ones are fine, and those towards the horizon coarse. */
export function tilesInView(
  view: Pick<LayerView, 'target' | 'metresPerPixel' | 'finestIn' | 'sees'>,
  { project, unproject }: Projection,
  heightAt: (x: number, y: number) => number,
  finestZoom: number,
): Tile[] {
  const [longitude, latitude] = unproject(view.target[0], view.target[1]) ?? []
  if (longitude === undefined || latitude === undefined) return []
  const metresAt = (zoom: number): number => (EQUATOR * Math.cos(latitude * DEGREE)) / 2 ** zoom
  const first = Math.floor(Math.log2(metresAt(0) / (REACH * view.metresPerPixel(view.target))))
  const boxOf = (tile: Tile): { min: Point; max: Point } | undefined => {
    const corners = [0, 1, 2, 3].map((i) => project(...degreesOf(tile, i & 1, i >> 1)))
    if (corners.some((corner) => !corner)) return undefined
    const points = corners.map((corner): Point => [...corner!, heightAt(...corner!)])
    const [min, max] = [Math.min, Math.max].map(
      (pick) => [0, 1, 2].map((axis) => pick(...points.map((point) => point[axis]!))) as Point,
    )
    return { min: min!, max: max! }
  }
  const chosen: Tile[] = []
  const waiting = tilesAround(longitude, latitude, clamp(first, COARSEST_ZOOM, finestZoom))
  for (let tile; (tile = waiting.shift());) {
    const box = boxOf(tile)
    if (!box || !view.sees(box)) continue
    const isCoarse = metresAt(tile.zoom) > TILE_PIXELS * view.finestIn(box) && tile.zoom < finestZoom
    if (isCoarse && chosen.length + waiting.length + 4 <= MOST_TILES) waiting.push(...quartersOf(tile))
    else chosen.push(tile)
  }
  return chosen.reverse()
}
