import type { Cubic } from '../../../model/reader'
import { child, toNumber, type XmlNode } from '../../../xml/node'
import { andMore, metres } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

const REPEAT = 'road.object.repeating.valid_s_length'
/** Exporters round; a sign a hand's width past the end is at the end. */
const SLACK = 0.1

export const beyondEnd: BlockRule = {
  name: 'beyond-end',
  title: 'Beyond the end of its road',
  help: "An object, a signal or a repeat lies past its road's end, where readers drop it or guess its place. A record that starts past the end of its road or section has no effect, which is only info.",
  severity: 'warning',
  asam: [REPEAT],
  check(subject, report) {
    const { road, plan, root, sides } = subject
    if (!plan) return
    const length = Math.max(plan.length, road!.length)
    const groups = new Map<string, { node: XmlNode; over: number }[]>()
    const note = (node: XmlNode, s: number, end: number): void => {
      const over = s - end
      if (over > SLACK && !groups.get(node.name)?.push({ node, over })) groups.set(node.name, [{ node, over }])
    }
    const noteRecords = (records: Cubic[], end: number): void => records.forEach(({ s, node }) => note(node, s, end))
    noteRecords(road!.elevation, length)
    noteRecords(road!.lateral.superelevation, length)
    noteRecords(road!.laneOffset, length)
    for (const { section, lanes, end } of sides)
      if (section.s < end) for (const { widths } of lanes) noteRecords(widths, end === plan.length ? length : end)
    for (const node of [...(child(root, 'objects')?.children ?? []), ...(child(root, 'signals')?.children ?? [])]) {
      note(node, toNumber(node.attrs.s), length)
      for (const each of node.children)
        if (each.name === 'repeat') note(each, toNumber(each.attrs.s) + toNumber(each.attrs.length), length)
    }

    for (const [name, found] of groups) {
      const { node, over } = found[0]!
      const idle = node.attrs.a !== undefined
      const repeats = name === 'repeat'
      const mend = idle
        ? fix('Remove what has no effect', false, subject.remove(...found.map((each) => each.node)))
        : fix(
            repeats ? "Stop at the road's end" : "Move to the road's end",
            false,
            subject.setEach(
              found.map(({ node: each }) => [each, repeats ? shortened(each, plan.length) : { s: plan.length }]),
            ),
          )
      report({
        message: `${subject.describe(node)} ${repeats ? 'runs' : 'starts'} ${metres(over)} beyond the end of its ${name === 'width' ? 'section' : 'road'}.${andMore(found.length)}`,
        measure: { quantity: 'distance', value: over },
        node,
        attribute: repeats ? 'length' : name === 'width' ? 'sOffset' : 's',
        severity: idle ? 'info' : 'warning',
        asam: repeats ? [REPEAT] : [],
        fixes: [mend],
      })
    }
  },
}

function shortened({ attrs }: XmlNode, end: number): Record<string, number> {
  const s = Math.min(end, toNumber(attrs.s))
  return { s, length: end - s }
}
