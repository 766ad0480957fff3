import type { Fix } from '../../../finding'
import { cubicValue } from '../../../geometry/cubic'
import { isDrivable } from '../../../model/lanes'
import type { Cubic } from '../../../model/reader'
import { GRAVE } from '../../seam-limits'
import { andMore, degrees, metres, rounded, tidy } from '../../words'
import { eachSpan, laneName } from '../lanes/walk'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

/** Metres. A step in roll is measured one lane's width from the reference line. */
const LEVER = 3.5

interface Step {
  record: Cubic
  before: Cubic
  reached: number
  size: number
}

export const profileStep: BlockRule = {
  name: 'profile-step',
  title: 'Step along a road',
  help: 'A record of elevation, superelevation, lane offset or width does not start with the value that the one before it reached, so the surface has a step. It is an error where traffic meets one of over ten times the tolerance.',
  severity: 'error',
  asam: [],
  check(subject, report) {
    const { road, plan, sides, tolerances } = subject
    if (!plan || road!.flaws.length) return
    const smoothing = ({ s, node }: Cubic): Fix[] =>
      node.name === 'width'
        ? []
        : [
            fix('Smooth the step, and keep what lies beyond', false, {
              action: 'smooth-profile',
              road: road!.id,
              profile: node.name,
              s,
            }),
          ]
    const judge = (steps: Step[], tolerance: number, what: string, driven: boolean, spell = metres): void => {
      const worst = steps.reduce((best, each) => (each.size > best.size ? each : best))
      const { record, before, reached, size } = worst
      report({
        message: `The ${what} steps by ${spell(size)} at s = ${rounded(record.s)}.${andMore(steps.length)}`,
        node: record.node,
        attribute: 'a',
        related: before.node,
        severity: !driven ? 'info' : size > GRAVE * tolerance ? 'error' : 'warning',
        fixes: [
          fix('Start where the record before it ends', false, subject.set(record.node, { a: tidy(reached) })),
          ...smoothing(record),
        ],
      })
    }
    const hasTraffic = (): boolean => sides.some(({ lanes }) => lanes.some(({ type }) => isDrivable(type)))

    const heights = stepsIn(road!.elevation, plan.length, tolerances.step)
    if (heights) judge(heights, tolerances.step, `elevation of ${subject.name}`, hasTraffic())
    const rolls = stepsIn(road!.lateral.superelevation, plan.length, tolerances.step / LEVER)
    if (rolls) judge(rolls, tolerances.step / LEVER, `superelevation of ${subject.name}`, hasTraffic(), degrees)
    // Where a section starts, the offset may step to make up for a new lane; the lanes' links are judged there.
    const offsets = stepsIn(road!.laneOffset, plan.length, tolerances.gap)?.filter(
      ({ record }) => !road!.sections.some(({ s }) => Math.abs(s - record.s) <= tolerances.length),
    )
    if (offsets?.length) judge(offsets, tolerances.gap, `lane offset of ${subject.name}`, hasTraffic())
    for (const { section, lanes, end } of sides) {
      lanes.forEach((lane, i) => {
        const widths = stepsIn(lane.widths, end, tolerances.gap)
        if (widths)
          judge(
            widths,
            tolerances.gap,
            `width of ${laneName(subject, section, lane)}`,
            lanes.slice(i).some(({ type }) => isDrivable(type)),
          )
      })
    }
  },
}

function stepsIn(records: Cubic[], end: number, tolerance: number): Step[] | undefined {
  // Records out of order are another rule's finding.
  if (records.length < 2 || records.some(({ node }, i) => i > 0 && node.start < records[i - 1]!.node.start))
    return undefined
  let steps: Step[] | undefined
  let before: Cubic | undefined
  eachSpan(records, end, (record) => {
    const reached = before ? cubicValue(before, record.s) : record.a
    const size = Math.abs(reached - record.a)
    if (size > tolerance) (steps ??= []).push({ record, before: before!, reached, size })
    before = record
  })
  return steps
}
