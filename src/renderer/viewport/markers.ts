// Findings in the picture: a pin for each place, and the two ends of the one that is being looked at.
import type { Finding } from '../../shared/finding'
import { distance, mix } from '../../shared/geometry/vector'
import { measured } from '../ui/format'
import type { Pixel, ViewCamera } from './camera'
import type { Figure } from './figures'

export const PIN_RADIUS = 9
/** A pin's head stands this many pixels above its place. */
export const PIN_RAISE = 16
/** Findings within so many pixels of a pin share it. Where there is a crowd, pins stand further apart to let the map show. */
const SPACING = 24
const CROWD = { findings: 300, spacing: 72 }
/** Two ends that are closer, in metres, have no gap to measure. */
const NO_GAP = 1e-4
/** Pixels. A label at the middle of a shorter gap could cover the pin, so it goes below the lower end. */
const SHORT_GAP = 140

export interface Marker {
  /** The middle of its head. */
  pixel: Pixel
  /** The gravest first. */
  findings: Finding[]
}

/** `findings` come gravest first. */
export function placeMarkers(camera: ViewCamera, findings: readonly Finding[], hidden: ReadonlySet<number>): Marker[] {
  const seen: { finding: Finding; x: number; y: number }[] = []
  for (const finding of findings) {
    const pixel = finding.points[0] && !hidden.has(finding.place.key) ? camera.toPixel(finding.points[0]) : undefined
    if (camera.holds(pixel)) seen.push({ finding, x: pixel[0], y: pixel[1] - PIN_RAISE })
  }
  const spacing = seen.length > CROWD.findings ? CROWD.spacing : SPACING
  const markers: Marker[] = []
  let near: Marker | undefined
  for (const { finding, x, y } of seen) {
    const reaches = ({ pixel }: Marker): boolean => (pixel[0] - x) ** 2 + (pixel[1] - y) ** 2 < spacing ** 2
    // Neighbours in the file are mostly neighbours on the map.
    if (!near || !reaches(near)) near = markers.find(reaches)
    if (near) near.findings.push(finding)
    else markers.push({ pixel: [x, y], findings: [finding] })
  }
  return markers
}

export function markerAt(markers: readonly Marker[], [x, y]: Pixel): Marker | undefined {
  return markers.find(({ pixel }) => Math.hypot(pixel[0] - x, pixel[1] - y) <= PIN_RADIUS + 1)
}

export function gapFigures({ points, severity: ink }: Finding, camera: ViewCamera): Figure[] {
  const figures = points.map((point): Figure => ({ kind: 'dot', point, ink, radius: 4.5, hollow: true }))
  const [from, to] = points
  if (!from || !to || distance(from, to) < NO_GAP) return figures
  const [a, b] = [camera.toPixel(from), camera.toPixel(to)]
  const short = a && b && Math.hypot(a[0] - b[0], a[1] - b[1]) < SHORT_GAP
  const point = !short ? mix(from, to) : a[1] > b[1] ? from : to
  return [
    ...figures,
    { kind: 'line', points: [from, to], ink, width: 2.5 },
    { kind: 'label', point, text: measured(distance(from, to)), ink, raise: -22 },
  ]
}
