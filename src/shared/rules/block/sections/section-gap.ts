import type { Fix } from '../../../finding'
import { hasWidth } from '../../../geometry/lane-edges'
import type { LaneSection } from '../../../model/lanes'
import { carriesTraffic } from '../../../network/lane-end'
import { GRAVE, mustBeGapless } from '../../lane-limits'
import { andMore, metres } from '../../words'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { boundariesOf, laneName, miss, pointOf, type BoundaryLane } from './boundaries'

export const sectionGap: BlockRule = {
  name: 'section-gap',
  title: 'Gap between the lanes of two sections',
  help: 'The edges of two linked lanes miss each other where their sections meet. A lane that splits must match the outer edges of its parts. It is an error where lanes with traffic miss by over ten times the tolerance.',
  severity: 'error',
  asam: ['lane_smoothness.contact_point_no_horizontal_gaps'],
  needs: 'sections',
  check(subject, report) {
    const { gap: tolerance } = subject.tolerances
    for (const boundary of boundariesOf(subject)) {
      const pairs = boundary.pairs.filter(({ a, b }) => hasWidth(a) && hasWidth(b))
      const gaps = pairs.flatMap(({ a, b }) => {
        if (miss(a, b) <= tolerance) return []
        const kin = pairs.filter((pair) => pair.a === a || pair.b === b)
        const [before, after] = [span(kin.map((pair) => pair.a)), span(kin.map((pair) => pair.b))]
        const edge = Math.abs(before.inner - after.inner) > Math.abs(before.outer - after.outer) ? 'inner' : 'outer'
        const value = miss(before, after)
        const rank = carriesTraffic(a) && carriesTraffic(b) ? 2 : Number(mustBeGapless(a.type) || mustBeGapless(b.type))
        return value > tolerance ? { a, b, value, rank, ts: [before[edge], after[edge]] } : []
      })
      const [worst] = gaps.sort((p, q) => q.rank - p.rank || q.value - p.value)
      if (!worst) continue
      const { a, b, value, rank, ts } = worst
      const unequal =
        Math.abs(a.width - b.width) > value / 2 ? ` They are ${metres(a.width)} and ${metres(b.width)} wide.` : ''
      report({
        message: `${laneName(a)} of ${subject.name} ends ${metres(value)} from ${laneName(b)}, its successor.${unequal}${andMore(gaps.length)}`,
        measure: { quantity: 'gap', value },
        node: (unequal && b.model.widths[0]?.node) || b.model.node,
        attribute: unequal ? 'a' : undefined,
        related: a.model.node,
        severity: rank === 2 && value > GRAVE * tolerance ? 'error' : rank ? 'warning' : 'info',
        asam: rank ? undefined : [],
        fixes: [b, a].sort((p, q) => lengthOf(q.section) - lengthOf(p.section)).map((each) => taper(subject, each)),
        points: ts.flatMap((t) => pointOf(subject, boundary, t)),
      })
    }
  },
}

const lengthOf = ({ s, end }: LaneSection): number => end - s

function taper({ road }: Subject, { section, end }: BoundaryLane): Fix {
  const index = road!.sections.indexOf(section)
  return fix(`Taper the lanes of section ${index} to meet`, false, {
    action: 'match-section',
    road: road!.id,
    section: index,
    end,
  })
}

function span(lanes: BoundaryLane[]): Pick<BoundaryLane, 'inner' | 'outer'> {
  const edges = lanes.flatMap(({ inner, outer }) => [inner, outer])
  return { inner: Math.min(...edges), outer: Math.max(...edges) }
}
