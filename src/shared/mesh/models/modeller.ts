import type { Point } from '../../finding'
import { unit } from '../../geometry/vector'
import { BodyBuilder } from '../builders'

export const WHITE = 0xffffff

/** Simple solids, from which the unit models are put together. */
export class Modeller extends BodyBuilder {
  constructor() {
    super([0, 0, 0])
  }

  box(colour: number, [x0, y0, z0]: Point, [x1, y1, z1]: Point): this {
    const ring = (z: number): Point[] => [
      [x0, y0, z],
      [x1, y0, z],
      [x1, y1, z],
      [x0, y1, z],
    ]
    this.begin('', colour).tube([ring(z0), ring(z1)])
    return this
  }

  /** A closed solid of revolution about z, from its radii at rising heights. */
  turned(colour: number, sides: number, ...profile: [radius: number, z: number][]): this {
    const angles = Array.from({ length: sides }, (_, i) => (2 * Math.PI * i) / sides)
    const rings = profile.map(([radius, z]) =>
      angles.map((a): Point => [radius * Math.cos(a), radius * Math.sin(a), z]),
    )
    this.begin('', colour)
    const grid = rings.map((ring, i) => {
      const [below, above] = [profile[i - 1] ?? profile[i]!, profile[i + 1] ?? profile[i]!]
      const [out, up] = [above[1] - below[1], below[0] - above[0]]
      return ring.map((point, k) =>
        this.vertex(point, unit([out * Math.cos(angles[k]!), out * Math.sin(angles[k]!), up])),
      )
    })
    for (let i = 1; i < grid.length; i++)
      for (let k = 0; k < sides; k++) {
        const [low, high, next] = [grid[i - 1]!, grid[i]!, (k + 1) % sides]
        this.triangle(low[k]!, low[next]!, high[next]!)
        this.triangle(low[k]!, high[next]!, high[k]!)
      }
    this.polygon(rings[0]!.toReversed())
    this.polygon(rings.at(-1)!)
    return this
  }
}
