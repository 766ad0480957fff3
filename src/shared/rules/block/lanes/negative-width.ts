import type { ActionCall } from '../../../finding'
import { cubicRange } from '../../../geometry/cubic'
import { isDrivable } from '../../../model/lanes'
import type { Cubic } from '../../../model/reader'
import { metres, rounded } from '../../words'
import { pointAt } from '../position'
import type { BlockRule } from '../rule'
import { eachInForce } from '../sides'
import { fix } from '../subject'
import { laneName } from './words'

/** Metres. A taper that dips less than this below zero shifts nothing that a driver would notice. */
const HARMLESS = 0.1

export const negativeWidth: BlockRule = {
  name: 'negative-width',
  title: 'Negative lane width',
  help: 'A width drops below zero, which turns the lane inside out and pulls those beyond it inward. It is an error where that moves a lane with traffic by more than 10 cm.',
  severity: 'error',
  asam: ['road.lane.width.lane_width_validity'],
  check(subject, report) {
    for (const { section, lanes, end } of subject.sides) {
      lanes.forEach((lane, i) => {
        let worst: { record: Cubic; min: number; minAt: number } | undefined
        eachInForce(lane.widths, end, (record, to) => {
          if (record.a >= 0 && record.b >= 0 && record.c >= 0 && record.d >= 0) return
          const { min, minAt } = cubicRange(record, record.s, to)
          if (min < (worst?.min ?? -subject.tolerances.length) && !subject.isFlawed(record.node))
            worst = { record, min, minAt }
        })
        if (!worst) return
        const { record, min, minAt } = worst
        const { a, b, c, d, node } = record
        const constant = !b && !c && !d
        const hint = constant ? ` Widths are positive on both sides. Did you mean ${-a}?` : ''
        const level = { a: Math.abs(a), b: 0, c: 0, d: 0 }
        const title =
          constant && lane.widths.length === 1 ? 'Turn the lane right side out' : 'Keep the width from going below zero'
        const mend: ActionCall = { action: 'mend-width', road: subject.road!.id, section: section.index, lane: lane.id }
        report({
          message: `${laneName(subject, section, lane)} is ${metres(min)} wide at s = ${rounded(minAt)}.${hint}`,
          measure: { quantity: 'width', value: -min },
          node,
          attribute: a < 0 ? 'a' : undefined,
          severity: min < -HARMLESS && lanes.slice(i).some(({ type }) => isDrivable(type)) ? 'error' : 'warning',
          points: pointAt(subject.road!, minAt, lane.id),
          fixes: [
            ...(subject.road!.sections.includes(section) && !subject.road!.flaws.length
              ? [fix(title, false, mend)]
              : []),
            fix(`Make this stretch ${metres(level.a)} wide throughout`, false, subject.set(node, level)),
          ],
        })
      })
    }
  },
}
