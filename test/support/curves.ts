import { chain } from '../../src/shared/geometry/fit-poses'
import { segmentPose } from '../../src/shared/geometry/reference-line'

/** A length is a line; a length and a curvature, an arc; with two curvatures, a spiral. */
export function curve(pieces: number[][], start = { x: 0, y: 0, hdg: 0 }) {
  return chain(
    start,
    pieces.map(([length, from, to]) => ({
      length,
      shape:
        from === undefined
          ? { kind: 'line' }
          : to === undefined
            ? { kind: 'arc', curvature: from }
            : { kind: 'spiral', curvStart: from, curvEnd: to },
    })),
  )
}

/** Line, spiral, arc, spiral and line: 620 m in all. */
export const bend = (k: number) => [[150], [60, 0, k], [200, k], [60, k, 0], [150]]

/** Poses at even steps, and the last. */
export function along(segments, step: number) {
  const total = segments.reduce((sum, { length }) => sum + length, 0)
  const count = Math.round(total / step)
  let [index, start] = [0, 0]
  return Array.from({ length: count + 1 }, (_, i) => {
    const s = (total * i) / count
    while (index < segments.length - 1 && s > start + segments[index].length) start += segments[index++].length
    return { ...segmentPose(segments[index], s - start), s }
  })
}

/** The furthest that one of the points lies from a polyline. */
export function furthestFrom(line, points) {
  const away = ({ x, y }) =>
    line.slice(1).reduce((least, b, i) => {
      const [a, dx, dy] = [line[i], b.x - line[i].x, b.y - line[i].y]
      const part = Math.max(0, Math.min(1, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy || 1)))
      return Math.min(least, (a.x + part * dx - x) ** 2 + (a.y + part * dy - y) ** 2)
    }, Infinity)
  return Math.sqrt(Math.max(...points.map(away)))
}

export const kindsOf = (segments) => segments.map(({ shape }) => shape.kind).join(' ')
