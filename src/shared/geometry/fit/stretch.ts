// The parts of a fit: the samples that a curve should pass, and the lines, arcs and spirals that it is made of.
import type { Shape } from '../../model/plan-view'
import type { Vertex } from '../polygon'
import type { Pose } from '../pose'

export interface Sample extends Vertex {
  /** The metres of the line that it stands for. */
  weight: number
}

/** A segment whose curvature goes linearly from `from` to `to`. A spiral shares those with its neighbours. */
export interface Bend {
  kind: 'line' | 'arc' | 'spiral'
  length: number
  from: number
  to: number
}

/** Some segments in a row, and where each of their samples lies along and beside them. */
export interface Stretch {
  start: Pose
  bends: Bend[]
  samples: Sample[]
  /** Of each sample, from `start`. */
  stations: number[]
}

export const turnOf = ({ length, from, to }: Bend): number => (length * (from + to)) / 2
export const tightestOf = ({ from, to }: Pick<Bend, 'from' | 'to'>): number => Math.max(Math.abs(from), Math.abs(to))

export const peakOf = (bends: Bend[]): number => bends.reduce((most, bend) => Math.max(most, tightestOf(bend)), 0)

export function shapeOf({ from, to }: Bend): Shape {
  if (from !== to) return { kind: 'spiral', curvStart: from, curvEnd: to }
  return from ? { kind: 'arc', curvature: from } : { kind: 'line' }
}
