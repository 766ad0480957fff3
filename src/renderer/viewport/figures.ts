// What is drawn over the picture, as plain data: highlights, overlays, and the previews of tools. Places are in the
// world and sizes are in CSS pixels, so a figure keeps its weight at any zoom. Nothing hides a figure.
import type { Point } from '../../shared/finding'

/** A role, which the theme turns into a colour. */
export type Ink = 'selected' | 'hover' | 'related' | 'guide' | 'paint' | 'error' | 'warning' | 'info'

export interface Line {
  kind: 'line'
  points: Point[]
  ink: Ink
  width?: number
  dashed?: boolean
  /** An arrowhead at the last point. */
  arrow?: boolean
}

/** A tinted polygon with an outline. */
export interface Area {
  kind: 'area'
  points: Point[]
  ink: Ink
  /** For areas that overlap by the dozen, whose outlines would be a tangle. */
  borderless?: boolean
}

export interface Dot {
  kind: 'dot'
  point: Point
  ink: Ink
  radius?: number
  hollow?: boolean
}

/** A label that would cover an earlier one is left out. */
export interface Label {
  kind: 'label'
  point: Point
  text: string
  ink?: Ink
  /** Bare text, with no plate behind it. */
  small?: boolean
  /** How far above its point it stands. */
  raise?: number
}

export type Figure = Line | Area | Dot | Label

export function pointsOf(figures: readonly Figure[]): Point[] {
  return figures.flatMap((figure) => ('points' in figure ? figure.points : [figure.point]))
}

export function between(a: Point, b: Point, share: number = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share]
}

export function metres(length: number): string {
  if (length >= 10_000) return `${(length / 1000).toFixed(2)} km`
  return length > 0 && length < 0.01 ? `${(length * 1000).toPrecision(2)} mm` : `${length.toFixed(2)} m`
}

/** The next of 1, 2, 5, 10, 20 and so on. */
export function roundAbove(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10)
}
