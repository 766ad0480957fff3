import { rebased } from '../../../geometry/cubic'
import type { Cubic } from '../../../model/reader'
import type { XmlNode } from '../../../xml/node'
import { andMore, tidy } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { layersOf } from '../sides'

const SINCE = 7
const SAME = 1e-6

export const redundantRecord: BlockRule = {
  name: 'redundant-record',
  title: 'A record says nothing new',
  help: 'A record goes on with the polynomial of the one before it, or a line with the heading of the line before it. That only makes the file larger.',
  severity: 'info',
  asam: ['performance.avoid_redundant_info'],
  check(subject, report) {
    const { road, plan, sides } = subject
    if (!plan || subject.revision < SINCE || road!.flaws.length) return
    const repeats: XmlNode[] = []
    // Each is held against the record that would stay, or small differences could add up.
    const scan = (records: Cubic[]): void => {
      for (let i = 1, kept = records[0]!; i < records.length; i++) {
        const record = records[i]!
        const [a, b, c, d] = rebased(kept, record.s)
        if (
          Math.max(Math.abs(a - record.a), Math.abs(b - record.b), Math.abs(c - record.c), Math.abs(d - record.d)) <
          SAME
        )
          repeats.push(record.node)
        else kept = record
      }
    }
    scan(road!.elevation)
    scan(road!.lateral.superelevation)
    for (const { laneOffset } of layersOf(road)) scan(laneOffset)
    for (const { lanes } of sides) {
      for (const { widths, borders } of lanes) {
        scan(widths)
        scan(borders)
      }
    }
    if (repeats[0]) {
      report({
        message: `${subject.describe(repeats[0])} only goes on with the one before it.${andMore(repeats.length)}`,
        node: repeats[0],
        fixes: [fix('Remove the repeats', false, subject.remove(...repeats))],
      })
    }

    const straight = plan.boundaries.filter(
      ({ before, after }) =>
        before.shape.kind === 'line' && after.shape.kind === 'line' && Math.abs(before.hdg - after.hdg) < SAME,
    )
    if (!straight[0]) return
    const { before, after, gap } = straight[0]
    const join = [subject.set(before.node, { length: tidy(before.length + after.length) }), subject.remove(after.node)]
    report({
      message: `Segment ${after.index} of ${subject.name} only goes on with the line before it.${andMore(straight.length)}`,
      node: after.node,
      fixes: gap <= subject.tolerances.length ? [fix('Join the two lines', false, ...join)] : [],
    })
  },
}
