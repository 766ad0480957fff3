import { samePlace } from '../../shared/document/place'
import type { Place } from '../../shared/finding'
import { useCursor } from '../editor/cursor'
import { useEditor } from '../editor/editor'
import { useProblems } from '../editor/problems'
import type { ToolRunner } from './tool-runner'
import type { Pointer } from './tool'
import type { ViewCamera } from './camera'
import { drawCompass } from './compass'
import type { Figure } from './figures'
import { highlightOf } from './highlight/highlight'
import { cursorFigures, toolFigures } from './live-figures'
import { gapFigures, markerAt, placeMarkers, type Marker } from './markers'
import { overlayFigures } from './overlays/seen'
import { roadPartAt } from './road-part'
import type { Palette } from './palette'
import type { Spot } from './panes'
import type { Picture } from './picture'
import { drawPins } from './pin'
import { laneArea } from './road-figures'
import { useHidden, usePanelFigures, useView } from './settings'
import { Sheet } from './sheet'

/** Everything that is drawn over the picture. It has two sheets, so that moving the pointer repaints little. */
export class Annotations {
  readonly still = new Sheet()
  readonly live = new Sheet()
  private readonly markers = new Map<ViewCamera, Marker[]>()
  private selected: Figure[] | undefined
  private hovered: { place: Place; figures: Figure[] } | undefined

  constructor(private readonly picture: Picture) {}

  /** Call it when the selection, the text or a mesh has changed. */
  forgetSelection(): void {
    this.selected = this.hovered = undefined
  }

  selectionFigures(): Figure[] {
    const { doc, selection } = useEditor.getState()
    return (this.selected ??= selection.flatMap((place) => highlightOf(doc, place, this.picture.shapeOf(place))))
  }

  markerAt({ camera, pixel }: Spot): Marker | undefined {
    return markerAt(this.markers.get(camera) ?? [], pixel)
  }

  drawStill(cameras: readonly ViewCamera[], palette: Palette): void {
    const { pages, current } = useProblems.getState()
    const { keys: hidden } = useHidden.getState()
    this.still.draw(cameras, palette, (painter) => {
      const { camera } = painter
      const fromPanels = Object.values(usePanelFigures.getState()).flat()
      painter.draw([
        ...fromPanels.filter(({ kind }) => kind !== 'label'),
        ...this.selectionFigures(),
        ...overlayFigures(useEditor.getState().doc, camera),
      ])
      this.markers.set(camera, useView.getState().markers ? placeMarkers(camera, pages, hidden) : [])
      drawPins(painter, this.markers.get(camera)!)
      painter.draw(fromPanels.filter(({ kind }) => kind === 'label'))
      if (current) painter.draw(gapFigures(current, painter.camera))
      drawCompass(painter)
    })
  }

  drawLive(
    cameras: readonly ViewCamera[],
    palette: Palette,
    tools: ToolRunner,
    at?: Spot & { pointer: Pointer },
  ): void {
    const display = tools.show()
    const figures = [
      ...this.hoverFigures(display.hover),
      ...cursorFigures(useEditor.getState().doc, useCursor.getState()),
    ]
    this.live.draw(cameras, palette, (painter) => {
      const pixel = at?.camera === painter.camera ? at.pixel : undefined
      painter.draw([...figures, ...toolFigures(painter.camera, display, tools.typed, at?.pointer, pixel)])
    })
  }

  private hoverFigures(place: Place | undefined): Figure[] {
    if (!place || useEditor.getState().selection.some((each) => samePlace(each, place))) return []
    if (!samePlace(this.hovered?.place, place)) this.hovered = { place, figures: this.faintShapeOf(place) }
    return this.hovered!.figures
  }

  private faintShapeOf(place: Place): Figure[] {
    const { road, section, lane, from, to } = roadPartAt(useEditor.getState().doc, place) ?? {}
    if (road && section && lane) return [laneArea(road, section, lane, 'hover', from, to)]
    return this.picture.shapeOf(place)?.map((figure) => ({ ...figure, ink: 'hover' })) ?? []
  }
}
