import { Group } from 'three'
import { projectionOf } from '../../../shared/export/projections'
import type { Projection } from '../../../shared/export/geo-reference'
import { degreesOf, parentOf, type Tile } from '../../../shared/raster/map-tiles'
import { orReason } from '../../../shared/refusal'
import type { Editor } from '../../editor/editor'
import type { Notice } from '../../ui/notices'
import type { Layer, LayerKind } from '../../viewport/layer'
import { imageryOf, surfaceOf, type Surface } from './imagery'
import type { Sheet } from './sheet'
import { TileCache } from './tile-cache'
import { COARSEST_ZOOM, tilesInView } from './tiles-in-view'

/** Along a side of a tile. */
const STEPS = { flat: 4, relief: 16 }

function create(editor: Editor, redraw: () => void): Layer {
  const object = new Group()
  const imagery = imageryOf(editor)
  const laidOn = new WeakMap<Sheet, Surface>()
  let cache: TileCache | undefined
  let placed: { surface: Surface; projection: Projection | string } | undefined
  let failure: Notice | undefined
  const fail = (reason: string): void =>
    editor.notices.show((failure = { kind: 'error', message: `No map tile could be loaded here. ${reason}` }))
  const follow = (): void => {
    const { tiles } = imagery.getState()
    if (tiles === cache?.source) return
    cache?.close()
    if (failure) editor.notices.dismiss(failure)
    cache = tiles && new TileCache(tiles, redraw, fail)
  }
  const stop = imagery.subscribe(() => (follow(), redraw()))

  /** The tile, or while it is on its way or if the server lacks it, a coarser one that holds it. */
  function standIn(own: TileCache, wanted: Tile): [Tile, Sheet] | undefined {
    let mayAsk = true
    for (let tile = wanted; tile.zoom >= COARSEST_ZOOM; tile = parentOf(tile)) {
      const known = own.get(tile)
      if (typeof known === 'object') return [tile, known]
      if (mayAsk && !known) own.request(tile)
      mayAsk &&= known === 'missing'
    }
    return undefined
  }

  return {
    object,
    prepare(view) {
      follow()
      object.clear()
      if (!cache) return
      const surface = surfaceOf(editor)(view.ground)
      if (placed?.surface !== surface) placed = { surface, projection: orReason(() => projectionOf(editor.doc)) }
      const [{ projection }, { hasRelief, heightAt }] = [placed, surface]
      if (typeof projection === 'string') return
      for (const wanted of tilesInView(view, projection, heightAt, cache.source.finestZoom)) {
        const [tile, sheet] = standIn(cache, wanted) ?? []
        if (!tile || !sheet) continue
        if (laidOn.get(sheet) !== surface)
          sheet.shape(hasRelief ? STEPS.relief : STEPS.flat, hasRelief, (across, down) => {
            const point = projection.project(...degreesOf(tile, across, down))
            return point && [...point, heightAt(...point)]
          })
        laidOn.set(sheet, surface)
        sheet.setOpacity(imagery.getState().tileOpacity)
        object.add(sheet)
      }
    },
    dispose() {
      stop()
      cache?.close()
    },
  }
}

export const tileLayer: LayerKind = { id: 'map-tiles', label: 'Map Tiles', create }
