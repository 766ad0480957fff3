// Buttons, drags, the wheel and fingers.
import { samePlace } from '../../../shared/document/place'
import type { Point } from '../../../shared/finding'
import { openContextMenu } from '../../ui/popups'
import { useClicked } from '../clicked'
import { select, useEditor } from '../../editor/editor'
import { openFixes, sameFinding, useProblems } from '../../editor/problems'
import { unzoomed } from '../../ui/appearance'
import type { Pixel, ViewCamera } from '../camera'
import { handleAt } from '../live-figures'
import type { Marker } from '../markers'
import type { Spot } from '../panes'
import { useView } from '../settings'
import type { Stage } from '../stage'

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
  spot: Spot
  /** Set once it has become a drag. */
  follow?(spot: Spot, event: PointerEvent): void
}

export function listenToMouse(stage: Stage, signal: AbortSignal): void {
  const { element, panes, tools, hover } = stage
  let press: Press | undefined
  const fingers = new Map<number, Pixel>()

  function pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const { left, top } = element.getBoundingClientRect()
    return [unzoomed(clientX - left), unzoomed(clientY - top)]
  }

  function beginDrag({ event, spot }: Press): Press['follow'] {
    const pointer = hover.pointerAt(spot, event)
    const orbits = event.button === RIGHT || (event.button === MIDDLE ? !event.shiftKey : event.altKey)
    if (!orbits && event.button === LEFT && tools.begin(pointer, handleAt(spot.camera, tools.show(), spot.pixel)))
      return (to, now) => hover.move(to, now)
    const { point, hits } = pointer
    hover.leave()
    element.classList.add('moving')
    if (orbits && spot.camera === panes.main)
      return orbit(stage, spot, hits.length ? point : spot.camera.target.toArray())
    return ({ camera, pixel }) => {
      camera.drag(point, pixel)
      stage.moved()
    }
  }

  function click({ event, spot }: Press): void {
    const [pointer, marker] = [hover.pointerAt(spot, event), hover.markerAt(spot)]
    if (event.button === MIDDLE) return
    useClicked.setState({ point: pointer.point })
    if (marker && !handleAt(spot.camera, tools.show(), spot.pixel)) offerFixes(marker, event)
    else if (event.button === LEFT) tools.click(pointer)
    else {
      const { selection } = useEditor.getState()
      const onSelection = pointer.hits.some(({ place }) =>
        selection.some((each) => samePlace(each, place) || (!each.path && each.key === place.key)),
      )
      if (!onSelection)
        select(
          pointer.hits.slice(0, 1).map(({ place }) => place),
          'viewport',
        )
      openContextMenu(event.clientX, event.clientY)
    }
  }

  function zoom(spot: Spot, event: MouseEvent, factor: number): void {
    spot.camera.zoom(hover.pointerAt(spot, event).point, factor)
    stage.moved()
  }

  function pinch(event: PointerEvent): void {
    const [a, b] = [...fingers.values()] as [Pixel, Pixel]
    fingers.set(event.pointerId, pixelOf(event))
    const [c, d] = [...fingers.values()] as [Pixel, Pixel]
    const factor = Math.hypot(a[0] - b[0], a[1] - b[1]) / Math.max(1, Math.hypot(c[0] - d[0], c[1] - d[1]))
    zoom(panes.spotAt([(c[0] + d[0]) / 2, (c[1] + d[1]) / 2]), event, factor || 1)
  }

  function release(how: 'finish' | 'cancel'): void {
    press = undefined
    tools.end(how)
    element.classList.remove('moving')
    stage.redraw('pointer')
  }

  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void): void =>
    element.addEventListener(type, listener, { signal, passive: false })

  on('pointerdown', (event) => {
    if (event.pointerType === 'touch' && fingers.set(event.pointerId, pixelOf(event)).size > 1) return release('cancel')
    if (event.button > RIGHT) return
    element.focus()
    element.setPointerCapture(event.pointerId)
    press = { event, spot: panes.spotAt(pixelOf(event)) }
  })
  on('pointermove', (event) => {
    if (fingers.size > 1) return pinch(event)
    if (fingers.size) fingers.set(event.pointerId, pixelOf(event))
    const spot = panes.spotAt(pixelOf(event), press?.spot.camera)
    if (!press) return hover.move(spot, event)
    if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) >= DRAG_PIXELS)
      press.follow ??= beginDrag(press)
    press.follow?.(spot, event)
  })
  on('pointerup', (event) => {
    fingers.delete(event.pointerId)
    if (press && !press.follow) click(press)
    release('finish')
    hover.move(panes.spotAt(pixelOf(event)), event)
  })
  on('pointercancel', (event) => {
    fingers.delete(event.pointerId)
    release('cancel')
  })
  on('pointerleave', () => hover.leave())
  on('contextmenu', (event) => event.preventDefault())
  // The middle button would start the browser's own scrolling.
  on('mousedown', (event) => event.button === MIDDLE && event.preventDefault())
  on('wheel', (event) => {
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode ? 33 : 1)
    const gain = event.ctrlKey && Math.abs(pixels) < 50 ? PINCH_GAIN : 1
    zoom(panes.spotAt(pixelOf(event)), event, Math.exp(pixels * gain * ZOOM_PER_PIXEL))
  })
}

/** Orbiting leaves the top view, starting from straight above. */
export function leaveTopView(camera: ViewCamera): void {
  if (!camera.top) return
  camera.tilt = camera.azimuth = 0
  useView.setState({ top: false })
}

function orbit(stage: Stage, from: Spot, pivot: Point): Press['follow'] {
  let [lastX, lastY] = from.pixel
  leaveTopView(from.camera)
  return ({ camera, pixel: [x, y] }) => {
    camera.orbit(pivot, (lastX - x) * RADIANS_PER_PIXEL, (lastY - y) * RADIANS_PER_PIXEL)
    ;[lastX, lastY] = [x, y]
    stage.moved()
  }
}

/** Another click on a shared pin goes to its next finding. */
function offerFixes({ findings }: Marker, { clientX, clientY }: MouseEvent): void {
  const shown = findings.findIndex((finding) => sameFinding(finding, useProblems.getState().current))
  const current = findings[(shown + 1) % findings.length]!
  select([current.place], 'viewport')
  useProblems.setState({ current })
  openFixes(current, clientX + BESIDE_PIN, clientY + BESIDE_PIN)
}
