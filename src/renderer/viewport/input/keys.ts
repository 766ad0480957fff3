// The keys of the tools and of the camera. Commands have their own.
import type { Pixel } from '../camera'
import type { Stage } from '../stage'
import type { View } from '../view'
import { leaveTopView } from './mouse'

const ARROWS: Record<string, Pixel> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }
const ZOOMS: Record<string, number> = { '+': 0.8, '=': 0.8, '-': 1.25 }
const PAN_PIXELS = 60
const TURN = Math.PI / 24

export function listenToKeys(stage: Stage): void {
  const onKey = (event: KeyboardEvent): void => {
    const target = event.target as Element
    const focused = target === stage.element
    const commanding = event.ctrlKey || event.metaKey || event.altKey
    // A tool still hears Esc after a click on the toolbar or on one of the viewport's buttons.
    const heard =
      focused ||
      target === document.body ||
      (event.key === 'Escape' && target.closest('.toolbar, .viewport-card button'))
    if (!heard || event.defaultPrevented || (commanding && !stage.tools.dragging)) return
    if (!stage.tools.key(event.key) && !(focused && moveCamera(stage.view, event))) return
    event.preventDefault()
    stage.redraw('pointer')
  }
  // On the document, which hears a key before the commands on the window do.
  document.addEventListener('keydown', onKey, { signal: stage.signal })
}

function moveCamera(view: View, { key, shiftKey }: KeyboardEvent): boolean {
  const camera = view.panes.main
  const [arrow, zoom, target] = [ARROWS[key], ZOOMS[key], camera.target.toArray()]
  if (zoom) camera.zoom(target, zoom)
  else if (!arrow) return false
  else if (shiftKey) {
    leaveTopView(camera)
    camera.orbit(target, arrow[0] * TURN, arrow[1] * TURN)
  } else camera.drag(target, [camera.width / 2 - arrow[0] * PAN_PIXELS, camera.height / 2 - arrow[1] * PAN_PIXELS])
  view.moved()
  return true
}
