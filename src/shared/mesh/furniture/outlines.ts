// Bodies from outlines, with their borders, and from skeletons.
import earcut from 'earcut'
import type { Point } from '../../finding'
import { cross, encloses, minus, norm, plus, scaled, unit, UP } from '../../geometry/vector'
import { numberOr } from '../../model/lane-records'
import { cornerIds, readCorners } from '../../model/outlines'
import { child, children } from '../../xml/node'
import type { BodyBuilder } from '../builders'
import { paintLift } from '../road-marks'
import { cornerPoint, namedCorners, outlineCorners, type Copy, type Upright } from './corners'
import { CONCRETE, fillColour } from './looks'
import { towards } from '../placement'

const BARK = 0x6b5340

export function drawOutlines(copy: Copy): void {
  const { object, look, path, site, place } = copy
  const { bodies, tolerance } = site.draft
  const outlines = object.outlines.map((outline) => ({ outline, ...outlineCorners(copy, outline) }))
  const holes = outlines.filter(({ outline }) => outline.hole).map(({ corners }) => corners)
  for (const { outline, corners, closed = look.form !== 'fence' && look.form !== 'rail' } of outlines) {
    if (outline.hole) continue
    bodies.begin(path, fillColour(outline.fillType) ?? look.colour)
    // With no height it would flicker in the ground.
    const raised = corners.map(({ foot, height }) => ({ foot, height: Math.max(height, paintLift(tolerance)) }))
    const inside = holes.filter((hole) =>
      encloses(
        corners.map(({ foot }) => foot),
        hole[0]!.foot,
      ),
    )
    site.draft.budget.spend((holes.length * corners.length) / 16)
    if (closed) prism(bodies, [raised, ...inside], outline.corners[0]!.frame === 'local' ? place.w : UP)
    else wall(bodies, raised, Math.min(0.4, look.size[1]))
  }
  for (const border of children(child(object.node, 'borders'), 'border')) {
    const found = outlines.find(({ outline }) => outline.id === border.attrs.outlineId)
    if (!found) continue
    const named = namedCorners(copy, cornerIds(border), found.outline)
    const { corners } = named.length > 1 ? outlineCorners(copy, { ...found.outline, corners: named }) : found
    const round = named.length > 1 || found.closed === false ? corners : [...corners, corners[0]!]
    const stones = round.map(({ foot, height }) => ({ foot, height: height + 0.02 }))
    wall(bodies.begin(site.draft.pathOf(border), CONCRETE), stones, numberOr(border, 'width', 0.15))
  }
}

export function drawSkeleton(copy: Copy): void {
  const { object, look, path, site } = copy
  const colour = look.model === 'tree' || look.model === 'conifer' ? BARK : look.colour
  for (const polyline of children(child(object.node, 'skeleton'), 'polyline')) {
    const corners = readCorners(polyline)
    const points = corners.map((corner) => cornerPoint(copy, corner))
    points.slice(1).forEach((to, i) => {
      const thickness = numberOr(corners[i]!.node, 'radius', 0.05) + numberOr(corners[i + 1]!.node, 'radius', 0.05)
      const size: Point = [thickness, thickness, norm(minus(to, points[i]!))]
      site.draft.instance('cylinder', towards(points[i]!, to), size, colour, path)
    })
  }
}

/** The first ring is the outside, and the others are holes. */
function prism(bodies: BodyBuilder, rings: Upright[][], up: Point): void {
  const top = ({ foot, height }: Upright): Point => plus(foot, up, height)
  const zero = rings[0]![0]!.foot
  rings.forEach((ring, index) => {
    const sides = ring.map((corner, i) => [corner, ring[(i + 1) % ring.length]!] as const)
    const area = sides.reduce((sum, [a, b]) => sum + cross(minus(a.foot, zero), minus(b.foot, zero))[2], 0)
    for (const [a, b] of sides) {
      const face = [a.foot, b.foot, top(b), top(a)]
      bodies.polygon(area > 0 === !index ? face : face.reverse())
    }
  })
  const all = rings.flat()
  let count = 0
  const holeStarts = rings.slice(0, -1).map((ring) => (count += ring.length))
  const corners = earcut(
    all.flatMap(({ foot }) => minus(foot, zero)),
    holeStarts,
    3,
  )
  for (const lid of [true, false]) {
    const indices = all.map((corner) => bodies.vertex(lid ? top(corner) : corner.foot, scaled(up, lid ? 1 : -1)))
    for (let i = 0; i < corners.length; i += 3)
      bodies.triangle(indices[corners[i]!]!, indices[corners[i + 1]!]!, indices[corners[i + 2]!]!)
  }
}

function wall(bodies: BodyBuilder, corners: Upright[], thickness: number): void {
  bodies.tube(
    corners.map(({ foot, height }, i) => {
      const left = unit(cross(UP, minus(corners[i + 1]?.foot ?? foot, corners[i - 1]?.foot ?? foot)))
      return section(foot, left, thickness, height)
    }),
  )
}

/** A rectangle that stands on `foot`, as `tube` wants it. */
export function section(foot: Point, left: Point, width: number, height: number): Point[] {
  const [a, b] = [plus(foot, left, -width / 2), plus(foot, left, width / 2)]
  return [a, b, plus(b, UP, height), plus(a, UP, height)]
}
