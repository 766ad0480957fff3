// A rectangle of the map, as SVG. Its coordinates are small whole numbers, since browsers draw in 32 bits and UTM
// coordinates would lose their decimetres.
import { roundLength } from '../../export/svg/notes'
import { clipped, type Box } from '../../export/svg/overpasses'
import type { Shape } from '../../export/svg/shapes'
import { hex, short } from '../../export/text'
import type { Point } from '../../finding'
import { Markup, markup } from './markup'

export class View {
  /** `scale` is units for each metre. The box's north-west corner is at 0, 0, and y runs south. */
  constructor(
    readonly box: Box,
    readonly scale: number,
  ) {}

  at([x, y]: Point): [number, number] {
    return [(x - this.box[0][0]) * this.scale, (this.box[1][1] - y) * this.scale]
  }

  /** One path that takes its colours from where it is used. */
  outline(rings: readonly Point[][]): Markup {
    return new Markup(`<path class="outline" d="${this.path(rings)}"/>`)
  }

  /** Path data for what the view shows of these rings. */
  private path(rings: readonly Point[][]): string {
    return rings.map((ring) => this.ringPath(this.visible(ring))).join('')
  }

  /** Shapes of one look that follow each other become one path. */
  paths(shapes: Iterable<Shape>): Markup {
    const runs: { look: string; rings: Set<string> }[] = []
    for (const { kind, colour, rings } of shapes) {
      const look = `class="${kind}" fill="#${hex(colour)}"`
      const d = this.path(rings)
      if (!d) continue
      if (runs.at(-1)?.look !== look) runs.push({ look, rings: new Set() })
      runs.at(-1)!.rings.add(d)
    }
    return new Markup(runs.map(({ look, rings }) => `<path ${look} d="${[...rings].join('')}"/>`).join(''))
  }

  private visible(ring: Point[]): Point[] {
    const [least, most] = this.box
    const sides = ring.map(
      ([x, y]) => +(x < least[0]) | (+(x > most[0]) << 1) | (+(y < least[1]) << 2) | (+(y > most[1]) << 3),
    )
    if (!sides.some(Boolean)) return ring
    if (sides.reduce((shared, each) => shared & each)) return []
    // Most of a long lane lies far outside, where a point between two on the same side changes nothing that shows.
    const needed = ring.filter((_, i) => !(sides[i] && sides[i] === sides[i - 1] && sides[i] === sides[i + 1]))
    return clipped(needed, this.box)
  }

  private ringPath(ring: Point[]): string {
    const points = ring.map((point) => this.at(point).map(Math.round) as [number, number])
    // Rings that share a path must turn the same way, or their overlap would be a hole.
    const area = points.reduce((sum, [x, y], i) => sum + (x - points.at(i - 1)![0]) * (y + points.at(i - 1)![1]), 0)
    if (area < 0) points.reverse()
    let steps = ''
    for (let i = 1; i < points.length; i++) {
      const [dx, dy] = [points[i]![0] - points[i - 1]![0], points[i]![1] - points[i - 1]![1]]
      if (dx || dy) steps += ` ${dx} ${dy}`
    }
    return steps && `M${points[0]!.join(' ')}l${steps.slice(1).replaceAll(' -', '-')}z`
  }
}

/** A box around a point in plan, of any height. */
export function boxAt([x, y]: Point, width: number, height: number): Box {
  return [
    [x - width / 2, y - height / 2, -Infinity],
    [x + width / 2, y + height / 2, Infinity],
  ]
}

/** To a tenth of a unit, which is finer than a screen or a printer shows. */
export function shown([x, y]: readonly [number, number]): [number, number] {
  return [short(x, 10), short(y, 10)]
}

/** For the lower left corner of an image of this size, which has `scale` units for each metre. */
export function scaleBar(scale: number, width: number, height: number): Markup {
  const { metres, label } = roundLength(width / 4 / scale)
  const length = Math.round(metres * scale)
  return markup`<g class="scale" transform="translate(8 ${height - 8})"><rect x="-4" y="-21" width="${Math.max(length, 36) + 8}" height="25" rx="3"/><path d="M0-4v4h${length}v-4"/><text x="3" y="-7">${label}</text></g>`
}
