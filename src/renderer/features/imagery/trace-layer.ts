import { Group } from 'three'
import type { Editor } from '../../editor/editor'
import type { Layer, LayerKind } from '../../viewport/layer'
import { ORDER, Sheet } from './sheet'
import { heightOf, traceOf } from './trace-image'

function create(editor: Editor, redraw: () => void): Layer {
  const object = new Group()
  let sheet: Sheet | undefined
  const stop = traceOf(editor).subscribe(redraw)
  return {
    object,
    prepare({ ground }) {
      const { image } = traceOf(editor).getState()
      if (sheet?.bitmap !== image?.bitmap) {
        sheet?.release()
        sheet = image && new Sheet(image.bitmap, ORDER.trace)
        if (sheet) object.add(sheet)
      }
      if (!image || !sheet) return
      sheet.setOpacity(image.opacity)
      sheet.position.set(image.x, image.y, ground)
      sheet.rotation.z = image.hdg
      sheet.scale.set(image.width, heightOf(image), 1)
    },
    dispose() {
      stop()
      sheet?.release()
    },
  }
}

export const traceImage: LayerKind = { id: 'trace', label: 'Tracing Image', create }
