// What tests and the scripts that take screenshots can ask of the viewport. They find it on its element.
import { blockByKey } from '../../shared/document/document'
import type { Point } from '../../shared/finding'
import { inForce } from '../../shared/geometry/cubic'
import { laneById } from '../../shared/model/lanes'
import { roadById } from '../../shared/model/lookup'
import { currentZoom } from '../ui/appearance'
import type { Pixel } from '../viewport/camera'
import type { Figure } from '../viewport/figures'
import { lanePoint } from '../viewport/road-figures'
import type { Stage } from '../viewport/stage'
import type { View } from '../viewport/view'

export function attachProbe(stage: Stage): void {
  Object.assign(stage.element, { probe: new Probe(stage) })
}

export class Probe {
  private seen = new WeakSet<object>()

  constructor(private readonly stage: Stage) {}

  /** Resolves once the picture shows the present text. */
  async drawn(): Promise<void> {
    const { stage } = this
    while (!stage.signal.aborted && !(stage.drawn && stage.editor.analysis.done))
      await new Promise(requestAnimationFrame)
    // Another map has been opened meanwhile.
    const { probe } = stage.element as HTMLElement & { probe: Probe }
    if (probe !== this) await probe.drawn()
  }

  /** Calls back each time that meshes and findings have caught up with the text. */
  onSettled(listener: () => void): void {
    this.stage.editor.analysis.state.subscribe(({ settled }, before) => {
      if (settled !== before.settled && settled === this.stage.editor.doc) listener()
    })
  }

  counts(): ReturnType<View['counts']['getState']> {
    return this.stage.view.counts.getState()
  }

  /** In the page, through the main camera. */
  toPixel(point: Point): Pixel | undefined {
    const { main } = this.stage.view.panes
    const { left, top } = this.stage.element.getBoundingClientRect()
    const pixel = main.toPixel(point)
    const zoom = currentZoom()
    return main.holds(pixel) ? [left + (main.left + pixel[0]) * zoom, top + pixel[1] * zoom] : undefined
  }

  lanePoint(roadId: string, laneId: number, s: number, across: number): Point | undefined {
    const road = roadById(this.stage.editor.doc, roadId)
    const section = road && inForce(road.sections, s)
    const lane = section && (laneId ? laneById(section, laneId) : section.center)
    return lane && lanePoint(road, section, lane, across, s)
  }

  frame(points: Point[], least: number): void {
    this.stage.view.frame(points, least)
  }

  camera(): { target: Point; distance: number; azimuth: number; tilt: number; top: boolean } {
    const { target, distance, azimuth, tilt, top } = this.stage.view.panes.main
    return { target: target.toArray(), distance, azimuth, tilt, top }
  }

  /** Such as "road 7 planView/geometry". */
  selection(): string[] {
    const { doc, selection } = this.stage.editor
    return selection.map(({ key, path }) => `${blockByKey(doc, key)?.name} ${blockByKey(doc, key)?.id} ${path}`.trim())
  }

  figures(): { selection: Figure[]; tool: Figure[]; handles: { point: Point; title: string }[]; refusal?: string } {
    const { figures = [], handles = [], refusal } = this.stage.tools.show()
    const selection = this.stage.view.selectionFigures()
    return { selection, tool: figures, handles: handles.map(({ point, title }) => ({ point, title })), refusal }
  }

  /** The ids of the roads that are drawn as they would be after a change that has not been made. */
  previewedRoads(): string[] {
    return [...(this.stage.view.preview.getState().shown?.meshes.values() ?? [])].flatMap((mesh) => mesh?.id ?? [])
  }

  /** The ids of the roads whose meshes are new since this was last asked. */
  changedRoads(): string[] {
    const meshes = [...this.stage.editor.analysis.meshes.values()]
    const changed = meshes.filter((mesh) => mesh.kind === 'road' && !this.seen.has(mesh))
    this.seen = new WeakSet(meshes)
    return changed.map(({ id }) => id).sort()
  }
}
