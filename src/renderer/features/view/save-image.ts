import { host } from '../../host'
import { exportName, valueOrSay } from '../../editor/workbench'
import type { Stage } from '../../viewport/stage'

/** Saves the view with its overlays and tool figures, at the screen's own resolution. */
export async function saveImage(stage: Stage): Promise<void> {
  // WebGL keeps its picture only until the task ends, so it is drawn and copied in one go.
  stage.redraw()
  stage.draw()
  const { width, height } = stage.canvases[0]!
  const image = new OffscreenCanvas(width, height)
  for (const canvas of stage.canvases) image.getContext('2d')!.drawImage(canvas, 0, 0)
  const encode = async (): Promise<Uint8Array> => new Uint8Array(await (await image.convertToBlob()).arrayBuffer())
  valueOrSay(await host.exportFile(exportName('png'), encode))
}
