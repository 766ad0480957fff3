import type { Point } from '../../../shared/finding'
import { distance, mix } from '../../../shared/geometry/vector'
import type { Figure, Ink } from '../figures'

/** An arrow that hops from one point to another, so that it reads as a link and not as a piece of road. */
export function linkArrow(from: Point, to: Point, ink: Ink = 'related'): Figure {
  const rise = distance(from, to) / 2
  const points = Array.from({ length: 17 }, (_, i): Point => {
    const [x, y, z] = mix(from, to, i / 16)
    return [x, y, z + rise * (i / 16) * (1 - i / 16)]
  })
  return { kind: 'line', points, ink, width: 2.5, arrow: true }
}
