import { cubicRange, inForce, rebased } from '../../../geometry/cubic'
import type { Lane } from '../../../model/lanes'
import type { Cubic } from '../../../model/reader'
import { metres, rounded } from '../../words'
import { pointAt } from '../position'
import type { BlockRule } from '../rule'
import { eachInForce } from '../sides'
import { fix } from '../subject'
import { laneName } from './words'

/** Metres: ASAM's micrometre, less what rounding takes off it. */
const TOUCHING = 0.999e-6

export const borderOverlap: BlockRule = {
  name: 'border-overlap',
  title: "A lane's border crosses an inner one",
  help: "A border is the t of a lane's outer edge, measured from the reference line and so negative on the right. Where it passes inside an inner lane's, the two lanes overlap.",
  severity: 'error',
  asam: ['road.lane.border.overlap_with_inner_lanes'],
  needs: 'borders',
  check(subject, report) {
    for (const { section, lanes, end } of subject.sides) {
      const bordered = lanes.filter(({ borders }) => borders.length)
      bordered.forEach((lane, i) => {
        const inner = bordered[i - 1]
        // The innermost lane is held against the reference line.
        const worst = (inner || (lane === lanes[0] && !lane.widths.length)) && deepest(lane, inner, end)
        if (!worst || subject.isFlawed(worst.record.node)) return
        const { record, depth, s } = worst
        const mirrored = { a: -record.a + 0, b: -record.b + 0, c: -record.c + 0, d: -record.d + 0 }
        const wrongSide = record.a * lane.id < 0
        report({
          message: `The border of ${laneName(subject, section, lane)} lies ${metres(depth)} inside ${inner ? `that of lane ${inner.id}` : 'the reference line'} at s = ${rounded(s)}.${wrongSide ? ` Did you mean a="${mirrored.a}"?` : ''}`,
          measure: { quantity: 'overlap', value: depth },
          node: record.node,
          related: inner?.node,
          severity: depth > subject.tolerances.gap && inner ? 'error' : 'warning',
          asam: inner ? undefined : [],
          points: pointAt(subject.road!, s, lane.id),
          fixes: wrongSide ? [fix("Put the border on its lane's side", false, subject.set(record.node, mirrored))] : [],
        })
      })
    }
  },
}

function deepest(
  lane: Lane,
  inner: Lane | undefined,
  end: number,
): { record: Cubic; depth: number; s: number } | undefined {
  let worst: ReturnType<typeof deepest>
  const starts = [...lane.borders, ...(inner?.borders ?? [])].sort((a, b) => a.s - b.s)
  eachInForce(starts, end, ({ s }, to) => {
    const record = inForce(lane.borders, s)!
    const theirs = inner && rebased(inForce(inner.borders, s)!, s)
    const [a = 0, b = 0, c = 0, d = 0] = rebased(record, s).map(
      (value, power) => (value - (theirs?.[power] ?? 0)) * Math.sign(lane.id),
    )
    const { min, minAt } = cubicRange({ s, a, b, c, d }, s, to)
    if (-min > (worst?.depth ?? TOUCHING)) worst = { record, depth: -min, s: minAt }
  })
  return worst
}
