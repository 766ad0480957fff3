// Findings in the picture: a pin for each place, and the two ends of the one that is being looked at.
import { Box3 } from 'three'
import type { Page } from '../../shared/engine/pages'
import type { Finding } from '../../shared/finding'
import { distance, mix } from '../../shared/geometry/vector'
import { memoised } from '../../shared/memo'
import { measured } from '../ui/format'
import type { Pixel, ViewCamera } from './camera'
import { plainBox } from './extent'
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

/** The findings of a page that have a place, with x, y and z of each, and the box around them. */
const placesOf = memoised((page: Page) => {
  const findings = page.filter(({ points }) => points.length)
  const places = Float64Array.from(findings.flatMap(({ points }) => points[0]!))
  return { findings, places, box: plainBox(new Box3().setFromArray(places)) }
})

interface Pin {
  finding: Finding
  x: number
  y: number
}

const lastPins = memoised<Page, WeakMap<ViewCamera, { updates: number; pins: Pin[] }>>(() => new WeakMap())

/** Those in view. An edit moves no camera and replaces few pages, so they are remembered. */
function pinsOf(page: Page, camera: ViewCamera): Pin[] {
  const last = lastPins(page).get(camera)
  if (last?.updates === camera.updates) return last.pins
  const { findings, places, box } = placesOf(page)
  const pins: Pin[] = []
  if (camera.sees(box))
    findings.forEach((finding, i) => {
      const pixel = camera.toPixel([places[3 * i]!, places[3 * i + 1]!, places[3 * i + 2]!])
      if (camera.holds(pixel)) pins.push({ finding, x: pixel[0], y: pixel[1] - PIN_RAISE })
    })
  lastPins(page).set(camera, { updates: camera.updates, pins })
  return pins
}

/** `pages` come gravest first. */
export function placeMarkers(camera: ViewCamera, pages: readonly Page[], hidden: ReadonlySet<number>): Marker[] {
  const all = ([] as Pin[]).concat(...pages.map((page) => pinsOf(page, camera)))
  const seen = hidden.size ? all.filter(({ finding }) => !hidden.has(finding.place.key)) : all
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
