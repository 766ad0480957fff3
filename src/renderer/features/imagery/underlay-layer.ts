import { Group } from 'three'
import type { Editor } from '../../editor/editor'
import type { Layer, LayerKind } from '../../viewport/layer'
import { imageryOf, surfaceOf, type Surface, type Underlay } from './imagery'
import { ORDER, Sheet } from './sheet'

/** Along a side of a sheet: enough to follow a projection's bend, or the terrain. */
const STEPS = { flat: 16, relief: 128 }

function lay(editor: Editor, sheet: Sheet, { bitmap, placementIn }: Underlay, { hasRelief, heightAt }: Surface): void {
  const placement = placementIn(editor.doc)
  // The very edge of a terrain may round to outside it.
  const inset = (share: number): number => 1e-6 + share * (1 - 2e-6)
  sheet.shape(hasRelief ? STEPS.relief : STEPS.flat, hasRelief, (across, down) => {
    const point = placement?.toMap(inset(across) * bitmap.width, inset(down) * bitmap.height)
    return point && [...point, heightAt(...point)]
  })
}

function underlayLayer(id: string, label: string, isTerrain: boolean): LayerKind {
  function create(editor: Editor, redraw: () => void): Layer {
    const object = new Group()
    const shown = new Map<ImageBitmap, { sheet: Sheet; on?: Surface }>()
    const stop = imageryOf(editor).subscribe(redraw)
    return {
      object,
      prepare({ ground }) {
        const underlays = imageryOf(editor)
          .getState()
          .underlays.filter(({ terrain }) => !!terrain === isTerrain)
        for (const [bitmap, { sheet }] of shown)
          if (!underlays.some((each) => each.bitmap === bitmap) && shown.delete(bitmap)) sheet.release()
        underlays.forEach((underlay, i) => {
          const entry = shown.get(underlay.bitmap) ?? { sheet: new Sheet(underlay.bitmap, 0) }
          const surface = surfaceOf(editor)(ground)
          if (!entry.on) object.add(entry.sheet)
          if (entry.on !== surface) lay(editor, entry.sheet, underlay, surface)
          shown.set(underlay.bitmap, { ...entry, on: surface })
          entry.sheet.renderOrder = (isTerrain ? ORDER.terrain : ORDER.image) + i / 1000
          entry.sheet.setOpacity(underlay.opacity)
        })
      },
      dispose() {
        stop()
        for (const { sheet } of shown.values()) sheet.release()
      },
    }
  }
  return { id, label, create }
}

export const terrainLayer = underlayLayer('terrain', 'Terrain', true)
export const imageryLayer = underlayLayer('imagery', 'Imagery', false)
