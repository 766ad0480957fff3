import { clamp } from '../clamp'
import type { Curve } from './pose'
import { integrate } from './quadrature'

/** Quadrature over a piece that turns no more than this is exact to rounding. */
const PIECE_TURN = 0.5
/** Bounds the work on an absurd spiral; this many pieces wind over 300 times. */
const MAX_PIECES = 4096

export function arc(curvature: number): Curve {
  if (!curvature) return (w) => ({ x: w, y: 0, hdg: 0, curvature: 0 })
  return (w) => {
    const hdg = curvature * w
    return { x: Math.sin(hdg) / curvature, y: (2 * Math.sin(hdg / 2) ** 2) / curvature, hdg, curvature }
  }
}

/** By quadrature, since Fresnel integrals lose their digits as the two curvatures near each other. */
export function spiral(curvStart: number, curvEnd: number, length: number): Curve {
  if (curvStart === curvEnd || !(length > 0)) return arc(curvStart)
  const rate = (curvEnd - curvStart) / length
  const turn = (w: number): number => w * (curvStart + (rate * w) / 2)
  const cos = (w: number): number => Math.cos(turn(w))
  const sin = (w: number): number => Math.sin(turn(w))

  const mostTurn = Math.max(Math.abs(curvStart), Math.abs(curvEnd)) * length
  const pieces = Math.min(MAX_PIECES, Math.ceil(mostTurn / PIECE_TURN) + 1)
  const step = length / pieces
  const [xs, ys] = [[0], [0]]
  for (let i = 1; i < pieces; i++) {
    xs.push(xs[i - 1]! + integrate(cos, (i - 1) * step, i * step))
    ys.push(ys[i - 1]! + integrate(sin, (i - 1) * step, i * step))
  }

  return (w) => {
    const i = clamp(Math.floor(w / step), 0, pieces - 1)
    const [x, y] = [xs[i]! + integrate(cos, i * step, w), ys[i]! + integrate(sin, i * step, w)]
    return { x, y, hdg: turn(w), curvature: curvStart + rate * w }
  }
}
