import { shallow } from 'zustand/vanilla/shallow'
import { samePlace } from '../../shared/document/place'
import type { Finding, Place } from '../../shared/finding'
import type { Editor } from '../editor/editor'
import type { ViewCamera } from './camera'
import { drawCompass } from './compass'
import type { Figure } from './figures'
import { cursorFigures, toolFigures } from './live-figures'
import { gapFigures, markerAt, placeMarkers, type Marker } from './markers'
import { overlayFigures } from './overlays/seen'
import type { PanePixel } from './panes'
import { drawPins } from './pin'
import { laneArea } from './road-figures'
import { roadPartAt } from './road-part'
import { viewSettings } from './settings'
import { Sheet } from './sheet'
import { HOME_TOOL, type Display } from './tool'
import type { ToolRunner } from './tool-runner'
import { viewOf } from './view'

/** Everything that is drawn over the picture. It has two sheets, so that moving the pointer repaints little. */
export class Annotations {
  readonly still = new Sheet()
  readonly live = new Sheet()
  /** The findings that have pins. */
  pinned: readonly Finding[] = []
  private readonly placed = new Map<ViewCamera, { from: unknown[]; markers: Marker[] }>()
  private hovered: { place: Place; figures: Figure[] } | undefined

  constructor(
    private readonly editor: Editor,
    private readonly tools: ToolRunner,
  ) {}

  /** Markers answer only to the home tool, so that they are never in another tool's way. */
  markerAt({ camera, pixel }: PanePixel): Marker | undefined {
    const answers = this.tools.tool.id === HOME_TOOL && !viewOf(this.editor).preview.getState().shown
    return answers ? markerAt(this.markersIn(camera), pixel) : undefined
  }

  drawStill(): void {
    const { editor } = this
    const view = viewOf(editor)
    const { current } = editor.problems.state.getState()
    const fromPanels = Object.values(view.figures.getState()).flat()
    this.hovered = undefined
    this.still.draw(view.panes.cameras, (painter) => {
      const { camera } = painter
      painter.draw([
        ...fromPanels.filter(({ kind }) => kind !== 'label'),
        ...view.selectionFigures(),
        ...overlayFigures(editor, camera),
      ])
      drawPins(painter, this.markersIn(camera))
      painter.draw(fromPanels.filter(({ kind }) => kind === 'label'))
      if (current) painter.draw(gapFigures(current, camera))
      drawCompass(painter)
    })
  }

  drawLive(display: Display, at: PanePixel | undefined): void {
    const [{ doc, marks }, { panes, pointer }] = [this.editor, viewOf(this.editor)]
    const figures = [...this.hoverFigures(display.hover), ...cursorFigures(doc, marks.cursor)]
    this.live.draw(panes.cameras, (painter) => {
      const pixel = at?.camera === painter.camera ? at.pixel : undefined
      painter.draw([...figures, ...toolFigures(painter.camera, display, this.tools.typed, pointer, pixel)])
    })
  }

  private markersIn(camera: ViewCamera): Marker[] {
    if (!viewSettings.getState().markers) return []
    const { hidden, preview } = viewOf(this.editor)
    const [{ keys }, findings] = [hidden.getState(), preview.getState().shown?.findings ?? this.pinned]
    const from = [camera.moves, findings, keys]
    if (!shallow(this.placed.get(camera)?.from, from))
      this.placed.set(camera, { from, markers: placeMarkers(camera, findings, keys) })
    return this.placed.get(camera)!.markers
  }

  private hoverFigures(place: Place | undefined): Figure[] {
    if (!place || this.editor.selection.some((each) => samePlace(each, place))) return []
    if (!samePlace(this.hovered?.place, place)) this.hovered = { place, figures: this.faintShapeOf(place) }
    return this.hovered!.figures
  }

  private faintShapeOf(place: Place): Figure[] {
    const { road, section, lane, from, to } = roadPartAt(this.editor.doc, place) ?? {}
    if (road && section && lane) return [laneArea(road, section, lane, 'hover', from, to)]
    const shape = viewOf(this.editor).layers.shapeOf(place) ?? []
    return shape.map((figure) => ({ ...figure, ink: 'hover' }))
  }
}
