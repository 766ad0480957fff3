import type { Point } from '../../../shared/finding'
import { referencePose } from '../../../shared/geometry/reference-line'
import { setCursor, useCursor, type Cursor } from '../../editor/cursor'
import { useEditor } from '../../editor/editor'
import { useReadout } from '../readout'
import type { Pointer } from '../tool'
import { groundHeight } from '../extent'
import type { Hit } from '../layer'
import { handleAt } from '../live-figures'
import type { Marker } from '../markers'
import type { Spot } from '../panes'
import { placedRoad } from '../road-figures'
import type { Stage } from '../stage'

export type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>

/** What the pointer is on. It tells the tool, the status bar and the plots. */
export class Hover {
  at: (Spot & { pointer: Pointer }) | undefined
  private last: [Spot, Modifiers] | undefined
  private ownCursor: Cursor | undefined

  constructor(private readonly stage: Stage) {}

  /** Picking is put off until something asks, which most drags never do. */
  pointerAt({ camera, pixel }: Spot, { shiftKey, ctrlKey, metaKey }: Modifiers): Pointer {
    const { picture } = this.stage
    let hits: Hit[] | undefined
    return {
      get hits() {
        return (hits ??= picture.pick(camera.ray(pixel)))
      },
      get point(): Point {
        return this.hits[0]?.point ?? camera.onPlane(pixel, groundHeight())
      },
      get metresPerPixel() {
        return camera.metresPerPixel(this.point)
      },
      shift: shiftKey,
      mod: ctrlKey || metaKey,
      onPlane: (z, at = pixel) => camera.onPlane(at, z),
      pixel,
      pixelOf: (point) => camera.toPixel(point),
      pixelsTo: (point) => camera.pixelsBetween(point, pixel),
    }
  }

  /** Markers answer only to the Select tool, so that they are never in another tool's way. */
  markerAt(spot: Spot): Marker | undefined {
    return this.stage.tools.tool.id === 'select' ? this.stage.annotations.markerAt(spot) : undefined
  }

  move(spot: Spot, modifiers: Modifiers): void {
    this.last = [spot, modifiers]
    this.stage.tools.move(this.pointerAt(spot, modifiers))
    this.stage.redraw('pointer')
  }

  /** For a tool that was chosen by its key, under a pointer at rest. */
  repeat(): void {
    if (this.last) this.move(...this.last)
  }

  leave(): void {
    this.last = undefined
    this.stage.tools.move(undefined)
    this.stage.redraw('pointer')
  }

  /** Called for each frame, since the map or the camera may have moved under a pointer that is at rest. */
  refresh(): void {
    const { tools, element } = this.stage
    const before = this.at
    const at = (this.at = this.last && { ...this.last[0], pointer: this.pointerAt(...this.last) })
    if (!at && !before) return
    const marker = at && !tools.dragging ? this.markerAt(at) : undefined
    const onHandle = at && handleAt(at.camera, tools.show(), at.pixel)
    element.style.cursor = tools.dragging
      ? 'grabbing'
      : onHandle
        ? 'grab'
        : marker
          ? 'pointer'
          : (tools.tool.cursor ?? 'crosshair')
    element.title =
      marker?.findings
        .slice(0, 5)
        .map(({ message }) => message)
        .join('\n') ?? ''
    // Picking a road that changes with each step would slow the drag.
    if (!tools.dragging) this.report(at?.pointer)
  }

  private report(pointer: Pointer | undefined): void {
    const { doc, selection } = useEditor.getState()
    const hit = pointer?.hits.find(({ lane }) => lane)
    const road = hit && placedRoad(doc, hit.place.key)
    const { id: lane, s = 0, t = 0 } = hit?.lane ?? {}
    const pose = road && referencePose(road, s)
    useReadout.setState({
      point: pointer?.point,
      road: pose && { id: road.id, lane, s, t, hdg: pose.hdg, curvature: pose.curvature },
    })

    const key = selection.at(-1)?.key
    const onSelected = pointer?.hits.find((each) => each.lane && each.place.key === key)
    if (onSelected) setCursor((this.ownCursor = { key: key!, s: onSelected.lane!.s }))
    else if (this.ownCursor && useCursor.getState() === this.ownCursor) setCursor(undefined)
  }
}
