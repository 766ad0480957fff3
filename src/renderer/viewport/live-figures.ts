// What follows the pointer: the tool's preview with its handles and number, and the cursor shared with the plots.
import type { MapDocument } from '../../shared/document/document'
import { inForce } from '../../shared/geometry/cubic'
import { Station } from '../../shared/geometry/station'
import type { Cursor } from '../editor/marks'
import type { Pixel, ViewCamera } from './camera'
import type { Figure } from './figures'
import { placedRoad, spanAt } from './road-figures'
import type { Display, Handle, Pointer } from './tool'

const HANDLE_RADIUS = 5.5
/** How near the pointer must come to a handle, in pixels. */
export const HANDLE_REACH = 9

function handlesIn(camera: ViewCamera, { handles = [] }: Display): Handle[] {
  return handles.filter(({ point, coarsest = Infinity }) => camera.metresPerPixel(point) <= coarsest)
}

export function handleAt(camera: ViewCamera, display: Display, pixel: Pixel): Handle | undefined {
  const away = ({ point }: Handle): number => camera.pixelsBetween(point, pixel)
  return handlesIn(camera, display)
    .filter((handle) => away(handle) <= HANDLE_REACH)
    .sort((a, b) => away(a) - away(b))[0]
}

export function toolFigures(
  camera: ViewCamera,
  display: Display,
  typed: string,
  pointer: Pointer | undefined,
  pixel: Pixel | undefined,
): Figure[] {
  const { figures = [], entry, refusal } = display
  const hovered = pixel && handleAt(camera, display, pixel)
  const labels: Figure[] = []
  if (entry) {
    const text = `${entry.label} ${typed ? `${typed}▏` : Number(entry.value.toFixed(3))} ${entry.unit}`
    labels.push({ kind: 'label', point: entry.point, text, ink: refusal ? 'error' : 'selected', raise: 24 })
  }
  const point = refusal ? (entry?.point ?? pointer?.point) : undefined
  if (refusal && point) labels.push({ kind: 'label', point, text: refusal, ink: 'error', raise: 54 })
  if (hovered) labels.push({ kind: 'label', point: hovered.point, text: hovered.title, raise: 24 })
  return [
    ...labels,
    ...figures.map((figure): Figure => (refusal ? { ...figure, ink: 'error' } : figure)),
    ...handlesIn(camera, display).map((handle): Figure => {
      const radius = HANDLE_RADIUS - (handle.small ? 2 : 0) + (handle === hovered ? 1.5 : 0)
      return { kind: 'dot', point: handle.point, ink: handle.ink ?? 'selected', radius, hollow: true }
    }),
  ]
}

export function cursorFigures(doc: MapDocument, cursor: Cursor | undefined): Figure[] {
  const road = cursor && placedRoad(doc, cursor.key)
  if (!road) return []
  const section = inForce(road.sections, cursor.s)
  const [left, right] = section ? spanAt(road, section, cursor.s) : [0, 0]
  const station = new Station(road, cursor.s)
  const points = Array.from({ length: 17 }, (_, i) => station.point(left + ((right - left) * i) / 16))
  return [
    { kind: 'line', points, ink: 'guide', width: 1.25 },
    { kind: 'dot', point: station.point(0), ink: 'guide', radius: 3 },
  ]
}
