import { z } from 'zod'
import { fitPoses } from '../../geometry/fit-poses'
import { fitCurve, TRACK_RADIUS } from '../../geometry/fit/fit-curve'
import { thinned, tolerancesOf } from '../../geometry/fit/noise'
import { ahead, apart, fitPolygon, fitSpline, type Corner, type Vertex } from '../../geometry/polygon'
import { toLocal, type Pose } from '../../geometry/pose'
import type { Segment } from '../../model/plan-view'
import { Refusal } from '../../refusal'
import { defineAction, roadEnd } from '../action'
import { anchorsOf, layBetween, newRoad } from './continue-road'

/** Metres. A point this near an end that the road is attached to means that end. */
const ON_END = 0.5
const MAX_POINTS = 10_000

export const addRoad = defineAction({
  name: 'add-road',
  help: "Draws a road along a control polygon, as a spline through its points, or fitted to noisy ones. On another road's end, it continues smoothly and is linked.",
  parameters: {
    points: z
      .array(z.tuple([z.number(), z.number()]))
      .max(MAX_POINTS)
      .describe('The points as [x, y], in order. An end given by `from` or `to` counts as one.'),
    from: roadEnd.optional().describe('The free road end that it starts on.'),
    to: roadEnd.optional().describe('The free road end that it finishes on.'),
    radius: z
      .number()
      .positive()
      .optional()
      .describe('The radius of every bend, in metres. Without it, each takes most of the room that it has.'),
    spirals: z
      .boolean()
      .optional()
      .describe('Whether spirals lead into and out of each arc, as they do unless this is false.'),
    z: z.number().optional().describe('The height of its free ends, in metres.'),
    ...newRoad,
    curve: z
      .enum(['bends', 'spline', 'fit'])
      .optional()
      .describe(
        '"bends", the default, writes lines, arcs and spirals; "spline" writes paramPoly3; "fit" writes few lines, arcs and spirals that pass near the points of a track.',
      ),
    tolerance: z
      .number()
      .min(0.01)
      .max(20)
      .optional()
      .describe('For "fit": metres that the road may lie from a point. Without it, it follows from their noise.'),
  },
  run(edit, { from, to, radius, spirals = true, curve, tolerance, ...given }) {
    const anchors = anchorsOf(edit, from, to)
    const [first, last] = [anchors.start?.pose, anchors.end?.pose]
    const points = given.points.map(([x, y]): Vertex => ({ x, y }))
    if (first && points[0] && apart(first, points[0]) < ON_END) points.shift()
    if (last && points[0] && apart(last, points.at(-1)!) < ON_END) points.pop()
    const all = [first, ...points, last].filter((each) => !!each)
    if (all.length < 2) throw new Refusal('A road needs two points.')
    const style = { radius, exact: radius !== undefined, ...(!spirals && { spirals: [0, 0] as [number, number] }) }
    if (curve === 'fit') return layBetween(edit, fitted(all, first, last, tolerance), anchors, given)
    const segments = curve === 'spline' ? fitSpline(all, first?.hdg, last?.hdg) : bends(points, first, last, style)
    layBetween(edit, segments, anchors, { ...given, curve })
  },
})

function fitted(points: Vertex[], first: Pose | undefined, last: Pose | undefined, given?: number): Segment[] {
  const tolerance = given ?? tolerancesOf(thinned(points)).plan
  const ends = { startHeading: first?.hdg, endHeading: last?.hdg }
  return fitCurve(points, { tolerance, minRadius: TRACK_RADIUS, loose: [true, true], ...ends }).segments
}

function bends(
  points: Vertex[],
  first: Pose | undefined,
  last: Pose | undefined,
  style: Omit<Corner, 'x' | 'y'>,
): Segment[] {
  if (!points.length) return fitPoses(first!, last!)
  const alone = points.length === 1 && !(first && last)
  const head = first ? [first, ...leadOut(first, points[0]!, alone)] : []
  const tail = last ? [...leadOut({ ...last, hdg: last.hdg + Math.PI }, points.at(-1)!, alone), last] : []
  return fitPolygon([...head, ...points, ...tail].map(({ x, y }) => ({ x, y, ...style })))
}

/** The corner straight ahead of an end, by which a road leaves it for a point that lies to one side. */
function leadOut(pose: Pose, towards: Vertex, alone: boolean): Vertex[] {
  const { x, y } = toLocal(pose, { ...towards, hdg: 0 })
  if (x > 0 && Math.abs(y) < 1e-6) return []
  const reach = Math.hypot(x, y)
  return [ahead(pose, alone ? reach / (2 * Math.max(0.5, x / reach)) : reach / 3)]
}
