import { referencePose } from '../../shared/geometry/reference-line'
import type { Editor } from '../editor/editor'
import type { Cursor } from '../editor/marks'
import type { Annotations } from './annotations'
import type { PanePixel } from './panes'
import { placedRoad } from './road-figures'
import type { Modifiers, Pointer } from './tool'
import type { ToolRunner } from './tool-runner'
import { viewOf, type View } from './view'

const MOST_MESSAGES = 5

/** What the pointer is on. It tells the tool, the status bar and the plots. */
export class Hover {
  at: PanePixel | undefined
  private modifiers!: Modifiers
  private ownCursor: Cursor | undefined
  private readonly view: View

  constructor(
    private readonly editor: Editor,
    private readonly tools: ToolRunner,
    private readonly annotations: Annotations,
    private readonly element: HTMLElement,
  ) {
    this.view = viewOf(editor)
  }

  /** With no place, the pointer has left. */
  move(at?: PanePixel, modifiers: Modifiers = this.modifiers): void {
    this.at = at
    this.modifiers = modifiers
    this.tools.move(at && this.view.pointerAt(at, modifiers))
    this.view.redrawTool()
  }

  /** For a tool that was chosen by its key, under a pointer at rest. */
  repeat(): void {
    if (this.at) this.move(this.at)
  }

  /** Called for each frame, since the map or the camera may have moved under a pointer that is at rest. */
  refresh(): void {
    const { at, view, tools, element } = this
    if (!at && !view.pointer) return
    view.pointer = at && view.pointerAt(at, this.modifiers)
    const marker = at && !tools.dragging ? this.annotations.markerAt(at) : undefined
    const resting = at && tools.handleAt(at) ? 'grab' : marker ? 'pointer' : (tools.tool.cursor ?? 'crosshair')
    element.style.cursor = tools.dragging ? 'grabbing' : resting
    const messages = marker?.findings.slice(0, MOST_MESSAGES).map(({ message }) => message)
    element.title = messages?.join('\n') ?? ''
    // Picking a road that changes with each step would slow the drag.
    if (!tools.dragging) this.report(view.pointer)
  }

  private report(pointer: Pointer | undefined): void {
    const { doc, selection, marks } = this.editor
    const hit = pointer?.hits.find(({ lane }) => lane)
    const road = hit && placedRoad(doc, hit.place.key)
    const { id: lane, s = 0, t = 0 } = hit?.lane ?? {}
    const pose = road && referencePose(road, s)
    this.view.readout.setState({
      point: pointer?.point,
      road: pose && { id: road.id, lane, s, t, hdg: pose.hdg, curvature: pose.curvature },
    })

    const key = selection.at(-1)?.key
    const onSelected = pointer?.hits.find((each) => each.lane && each.place.key === key)
    if (onSelected) marks.setCursor((this.ownCursor = { key: key!, s: onSelected.lane!.s }))
    else if (this.ownCursor && marks.cursor === this.ownCursor) marks.setCursor(undefined)
  }
}
