// What lies under a map in its place on the Earth. It lives in this window alone, until another map is opened.
import { createStore } from 'zustand/vanilla'
import { blocksById, type MapDocument } from '../../../shared/document/document'
import { sameItems } from '../../../shared/lists'
import type { Tile } from '../../../shared/raster/map-tiles'
import type { Placement } from '../../../shared/raster/placement'
import { groundOn, type PlacedHeights } from '../../../shared/raster/terrain-grids'
import { editorPart, type Editor } from '../../editor/editor'

/** An image, or heights with their shaded relief. */
export interface Underlay {
  name: string
  bitmap: ImageBitmap
  opacity: number
  terrain?: { heights: Float32Array; lowest: number; highest: number }
  /** Undefined while the map has no usable projection. */
  placementIn(doc: MapDocument): Placement | undefined
}

export interface TileSource {
  addressOf(tile: Tile): string
  credit: string
  finestZoom: number
}

interface Imagery {
  underlays: Underlay[]
  tiles?: TileSource
  tileOpacity: number
}

export const imageryOf = editorPart(() => createStore<Imagery>(() => ({ underlays: [], tileOpacity: 1 })))

export function changeUnderlay(editor: Editor, { bitmap }: Underlay, changes: Partial<Underlay> | undefined): void {
  imageryOf(editor).setState(({ underlays }) => ({
    underlays: underlays.flatMap((each) => (each.bitmap !== bitmap ? each : changes ? { ...each, ...changes } : [])),
  }))
  if (!changes) bitmap.close()
}

export function terrainOf(editor: Editor): PlacedHeights[] {
  return imageryOf(editor)
    .getState()
    .underlays.flatMap(({ terrain, bitmap: { width, height }, placementIn }) => {
      const placement = terrain && placementIn(editor.doc)
      return placement ? { ...placement, width, height, heights: terrain.heights } : []
    })
}

/** Metres by which the ground grid may lie outside the terrain's heights, for the map to count as lying on it. */
const ON_TERRAIN = 20

/** What pictures are laid on. */
export interface Surface {
  hasRelief: boolean
  heightAt(x: number, y: number): number
}

/**
 * It is the terrain, once the map lies at its heights. Until then the terrain would float far above the roads, so all
 * lies flat on the ground grid. The same object is given for as long as pictures need not be laid again.
 */
export const surfaceOf = editorPart((editor) => {
  let last: { inputs: unknown[]; surface: Surface } | undefined
  return (ground: number): Surface => {
    const terrains = imageryOf(editor)
      .getState()
      .underlays.filter(({ terrain }) => terrain)
    const inputs = [ground, blocksById(editor.doc, 'header')[0], ...terrains.map(({ bitmap }) => bitmap)]
    if (last && sameItems(last.inputs, inputs)) return last.surface
    const hasRelief = terrains.some(({ terrain, placementIn }) => {
      const level = ground - (placementIn(editor.doc)?.dz ?? NaN)
      return level > terrain!.lowest - ON_TERRAIN && level < terrain!.highest + ON_TERRAIN
    })
    const onTerrain = groundOn(hasRelief ? terrainOf(editor) : [])
    const heightAt = (x: number, y: number): number => {
      const height = onTerrain(x, y)
      return Number.isNaN(height) ? ground : height
    }
    return (last = { inputs, surface: { hasRelief, heightAt } }).surface
  }
})
