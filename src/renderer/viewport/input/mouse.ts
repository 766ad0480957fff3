// Buttons, drags, the wheel and fingers.
import { samePlace } from '../../../shared/document/place'
import type { Point } from '../../../shared/finding'
import type { Editor } from '../../editor/editor'
import { sameFinding } from '../../editor/problems'
import { unzoomed } from '../../ui/appearance'
import type { Pixel, ViewCamera } from '../camera'
import type { Marker } from '../markers'
import type { PanePixel } from '../panes'
import { viewSettings } from '../settings'
import type { Stage } from '../stage'
import type { View } from '../view'

/** A press that moves fewer pixels is a click. */
const DRAG_PIXELS = 4
const RADIANS_PER_PIXEL = 0.006
const ZOOM_PER_PIXEL = 0.0015
/** A pinch on a touchpad comes as small wheel steps with Ctrl. */
const PINCH_GAIN = 6
/** So many pixels from a pin, its menu leaves the fault and its label in sight. */
const BESIDE_PIN = 56
const [LEFT, MIDDLE, RIGHT] = [0, 1, 2]

interface Press {
  event: PointerEvent
  at: PanePixel
  /** Set once it has become a drag. */
  follow?(at: PanePixel, event: PointerEvent): void
}

export function listenToMouse({ editor, view, element, tools, hover, annotations, signal }: Stage): void {
  const { panes } = view
  let press: Press | undefined
  const fingers = new Map<number, Pixel>()

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = element.getBoundingClientRect()
    return [unzoomed(clientX - left), unzoomed(clientY - top)]
  }

  function beginDrag({ event, at }: Press): Press['follow'] {
    const pointer = view.pointerAt(at, event)
    const orbits = event.button === RIGHT || (event.button === MIDDLE ? !event.shiftKey : event.altKey)
    if (!orbits && event.button === LEFT && tools.begin(pointer, tools.handleAt(at)))
      return (to, now) => hover.move(to, now)
    const { point, hits } = pointer
    hover.move()
    element.classList.add('moving')
    if (orbits && at.camera === panes.main) return orbit(view, at, hits.length ? point : at.camera.target.toArray())
    return ({ camera, pixel }) => {
      camera.drag(point, pixel)
      view.moved()
    }
  }

  function click({ event, at }: Press): void {
    const [pointer, marker] = [view.pointerAt(at, event), annotations.markerAt(at)]
    if (event.button === MIDDLE) return
    const { point } = pointer
    if (marker && !tools.handleAt(at)) offerFixes(editor, marker, event)
    else if (event.button === LEFT) tools.click(pointer)
    else {
      const { selection } = editor
      const onSelection = pointer.hits.some(({ place }) =>
        selection.some((each) => samePlace(each, place) || (!each.path && each.key === place.key)),
      )
      if (!onSelection)
        editor.select(
          pointer.hits.slice(0, 1).map(({ place }) => place),
          'viewport',
        )
      editor.popups.openContextMenu(event.clientX, event.clientY)
    }
    view.clicked = { point, road: view.readout.getState().road, selection: editor.selection }
  }

  function zoom(at: PanePixel, event: MouseEvent, factor: number): void {
    at.camera.zoom(view.pointerAt(at, event).point, factor)
    view.moved()
  }

  function pinch(event: PointerEvent): void {
    const [a, b] = [...fingers.values()] as [Pixel, Pixel]
    fingers.set(event.pointerId, pixelOf(event))
    const [c, d] = [...fingers.values()] as [Pixel, Pixel]
    const factor = Math.hypot(a[0] - b[0], a[1] - b[1]) / Math.max(1, Math.hypot(c[0] - d[0], c[1] - d[1]))
    zoom(panes.pixelAt([(c[0] + d[0]) / 2, (c[1] + d[1]) / 2]), event, factor || 1)
  }

  function release(how: 'finish' | 'cancel'): void {
    press = undefined
    tools.end(how)
    element.classList.remove('moving')
    view.redrawTool()
  }

  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, listener, { signal, passive: false })

  on('pointerdown', (event) => {
    if (event.pointerType === 'touch' && fingers.set(event.pointerId, pixelOf(event)).size > 1) return release('cancel')
    if (event.button > RIGHT) return
    element.focus()
    element.setPointerCapture(event.pointerId)
    press = { event, at: panes.pixelAt(pixelOf(event)) }
  })
  on('pointermove', (event) => {
    if (fingers.size > 1) return pinch(event)
    if (fingers.size) fingers.set(event.pointerId, pixelOf(event))
    const at = panes.pixelAt(pixelOf(event), press?.at.camera)
    if (!press) return hover.move(at, event)
    if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) >= DRAG_PIXELS)
      press.follow ??= beginDrag(press)
    press.follow?.(at, event)
  })
  on('pointerup', (event) => {
    fingers.delete(event.pointerId)
    if (press && !press.follow) click(press)
    release('finish')
    hover.move(panes.pixelAt(pixelOf(event)), event)
  })
  on('pointercancel', (event) => {
    fingers.delete(event.pointerId)
    release('cancel')
  })
  on('pointerleave', () => hover.move())
  on('contextmenu', (event) => event.preventDefault())
  // The middle button would start the browser's own scrolling.
  on('mousedown', (event) => event.button === MIDDLE && event.preventDefault())
  on('wheel', (event) => {
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1)
    const gain = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_GAIN : 1
    zoom(panes.pixelAt(pixelOf(event)), event, Math.exp(pixels * gain * ZOOM_PER_PIXEL))
  })
}

/** Orbiting leaves the top view, starting from straight above. */
export function leaveTopView(camera: ViewCamera): void {
  if (!camera.top) return
  camera.tilt = camera.azimuth = 0
  viewSettings.setState({ top: false })
}

function orbit(view: View, from: PanePixel, pivot: Point): Press['follow'] {
  let [lastX, lastY] = from.pixel
  leaveTopView(from.camera)
  return ({ camera, pixel: [x, y] }) => {
    camera.orbit(pivot, (lastX - x) * RADIANS_PER_PIXEL, (lastY - y) * RADIANS_PER_PIXEL)
    ;[lastX, lastY] = [x, y]
    view.moved()
  }
}

/** Another click on a shared pin goes to its next finding. */
function offerFixes(editor: Editor, { findings }: Marker, { clientX, clientY }: MouseEvent): void {
  const shown = findings.findIndex((finding) => sameFinding(finding, editor.problems.state.getState().current))
  const current = findings[(shown + 1) % findings.length]!
  editor.select([current.place], 'viewport')
  editor.problems.state.setState({ current })
  editor.problems.openFixes(current, clientX + BESIDE_PIN, clientY + BESIDE_PIN)
}
