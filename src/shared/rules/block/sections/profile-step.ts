import type { ActionCall } from '../../../finding'
import { cubicValue, inForce } from '../../../geometry/cubic'
import { laneEdges } from '../../../geometry/lane-edges'
import { isDrivable, lanesOf, type Lane, type LaneSection } from '../../../model/lanes'
import type { Cubic } from '../../../model/reader'
import { GRAVE } from '../../lane-limits'
import { andMore, degrees, metres, rounded, tidy } from '../../words'
import { laneName } from '../lanes/words'
import type { BlockRule } from '../rule'
import { eachInForce } from '../sides'
import { fix, type Subject } from '../subject'

/** Metres. A step in roll is measured one lane's width from the reference line. */
const LEVER = 3.5

interface Step {
  record: Cubic
  before: Cubic
  reached: number
  size: number
}

/** How much of a step traffic meets. Undefined where no traffic passes. */
type Felt = (step: Step) => number | undefined

export const profileStep: BlockRule = {
  name: 'profile-step',
  title: 'Step along a road',
  help: 'A record of elevation, superelevation, lane offset or width does not start with the value that the one before it reached, so the surface has a step. It is an error where traffic meets one of over ten times the tolerance, and only info where steps cancel in the driving lanes.',
  severity: 'error',
  asam: [],
  check(subject, report) {
    const { road, plan, sides, tolerances } = subject
    if (!plan || road!.flaws.length) return
    const judge = (steps: Step[], tolerance: number, what: string, felt: Felt, lane?: Lane): void => {
      const profile = steps[0]!.record.node.name as ActionCall<'smooth-profile'>['profile']
      const call = { action: 'smooth-profile', road: road!.id, profile, ...(lane && { lane: lane.id }) } as const
      const [quantity, spell] =
        profile === 'superelevation' ? (['roll', degrees] as const) : (['step', metres] as const)
      const gravity = (step: Step): number => Math.min(step.size, felt(step) ?? 0)
      const ranked = steps.map((step) => ({ step, jolt: gravity(step) > tolerance ? gravity(step) : 0 }))
      const { step, jolt } = ranked.reduce((best, each) =>
        (each.jolt - best.jolt || each.step.size - best.step.size) > 0 ? each : best,
      )
      const { record, before, reached, size } = step
      // Mending only one of two such steps would put a step into the driving lanes.
      const cancelled = !jolt && felt(step) !== undefined
      const harmless = cancelled ? ' Another step makes up for it in the driving lanes.' : ''
      const smoothing = ranked
        .filter((each) => each.jolt || each.step === step)
        .map((each): ActionCall => ({ ...call, s: each.step.record.s }))
      report({
        message: `The ${what} steps by ${spell(size)} at s = ${rounded(record.s)}.${harmless}${andMore(steps.length)}`,
        measure: { quantity, value: size },
        node: record.node,
        attribute: 'a',
        related: before.node,
        severity: !jolt ? 'info' : jolt > GRAVE * tolerance ? 'error' : 'warning',
        fixes: cancelled
          ? []
          : [
              fix(`Smooth the step${smoothing.length > 1 ? 's' : ''}, and keep what lies beyond`, false, ...smoothing),
              fix('Start where the record before it ends', false, subject.set(record.node, { a: tidy(reached) })),
            ],
      })
    }
    const inFull: Felt = ({ size }) =>
      sides.some(({ lanes }) => lanes.some(({ type }) => isDrivable(type))) ? size : undefined

    const heights = stepsIn(road!.elevation, plan.length, tolerances.step)
    if (heights) judge(heights, tolerances.step, `elevation of ${subject.name}`, inFull)
    const rolls = stepsIn(road!.lateral.superelevation, plan.length, tolerances.step / LEVER)
    if (rolls) judge(rolls, tolerances.step / LEVER, `superelevation of ${subject.name}`, inFull)
    // Where a section starts, the offset may step to make up for a new lane; the lanes' links are judged there.
    const offsets = stepsIn(road!.laneOffset, plan.length, tolerances.gap)?.filter(
      ({ record }) => !road!.sections.some(({ s }) => Math.abs(s - record.s) <= tolerances.length),
    )
    const inAnyLane: Felt = ({ record: { s } }) => {
      const section = inForce(road!.sections, s)
      return section && sidewaysStep(subject, section, lanesOf(section), s)
    }
    if (offsets?.length) judge(offsets, tolerances.gap, `lane offset of ${subject.name}`, inAnyLane)
    for (const { section, lanes, end } of sides) {
      lanes.forEach((lane, i) => {
        const widths = stepsIn(lane.widths, end, tolerances.gap)
        if (!widths) return
        const felt: Felt = ({ record }) => sidewaysStep(subject, section, lanes.slice(i), record.s)
        judge(widths, tolerances.gap, `width of ${laneName(subject, section, lane)}`, felt, lane)
      })
    }
  },
}

/** How far the edges of those of these lanes that are driven on jump at s, with all that steps there. */
function sidewaysStep(
  { road, tolerances }: Subject,
  section: LaneSection,
  lanes: Lane[],
  s: number,
): number | undefined {
  // Records that are meant to change together often have an s that is rounded differently.
  const [before, after] = [-1, 1].map((side) => laneEdges(road!, section, s, s + side * tolerances.length))
  const jumps = after!.flatMap(({ lane, inner, outer }, i) =>
    isDrivable(lane.type) && lanes.includes(lane)
      ? [Math.abs(inner - before![i]!.inner), Math.abs(outer - before![i]!.outer)]
      : [],
  )
  return jumps.length ? Math.max(...jumps) : undefined
}

function stepsIn(records: Cubic[], end: number, tolerance: number): Step[] | undefined {
  // Records out of order are another rule's finding.
  if (records.length < 2 || records.some(({ node }, i) => i > 0 && node.start < records[i - 1]!.node.start))
    return undefined
  let steps: Step[] | undefined
  let before: Cubic | undefined
  eachInForce(records, end, (record) => {
    const reached = before ? cubicValue(before, record.s) : record.a
    const size = Math.abs(reached - record.a)
    if (size > tolerance) (steps ??= []).push({ record, before: before!, reached, size })
    before = record
  })
  return steps
}
