// A polynomial record with values that are missing or unreadable carries on from the record before it.
import { walk } from '../../actions/tree'
import { cubicValue } from '../../geometry/cubic'
import { groupedBy } from '../../lists'
import { tidy } from '../../rules/words'
import { children, toNumber, type AttributeValues, type XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

/** The attribute at which each kind of record starts. */
const STARTS = new Map(
  Object.entries({
    elevation: 's',
    superelevation: 's',
    crossfall: 's',
    shape: 's',
    laneOffset: 's',
    width: 'sOffset',
    border: 'sOffset',
  }),
)
const COEFFICIENTS = ['a', 'b', 'c', 'd'] as const

export const records: Remedy = {
  name: 'record',
  stage: 'values',
  rules: ['bad-value', 'missing-value'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      for (const [name, mends] of groupedBy(errors, ({ place }) => nodeAt(subject.root, place.path)!.name)) {
        const start = STARTS.get(name)
        if (!start) continue
        const changes: [XmlNode, AttributeValues][] = []
        const superseded: XmlNode[] = []
        walk(subject.root, (parent) => mend(children(parent, name), start, changes, superseded))
        if (!changes.length && !superseded.length) continue
        const evidence = [
          ...(changes.length
            ? ['What cannot be read carries on from the record before, or is 0 as readers take it.']
            : []),
          ...(superseded.length ? ['An unreadable record goes where the next one starts at the same place.'] : []),
        ]
        yield {
          cause: `${subject.name} ${name}`,
          title: `Complete the <${name}> records of ${subject.name}`,
          reason: evidence.join(' '),
          mends,
          actions: [
            ...(changes.length ? [subject.setEach(changes)] : []),
            ...(superseded.length ? [subject.remove(...superseded)] : []),
          ],
        }
      }
    }
  },
}

function mend(nodes: XmlNode[], start: string, changes: [XmlNode, AttributeValues][], superseded: XmlNode[]): void {
  let before: Parameters<typeof cubicValue>[0] | undefined
  nodes.forEach((node, i) => {
    const read = (name: string, of: XmlNode | undefined = node): number => toNumber(of?.attrs[name])
    const lacking = [start, ...COEFFICIENTS].filter((name) => Number.isNaN(read(name)))
    const next = nodes[i + 1] ?? { ...node, attrs: {} }
    // The shapes of one cross-section share their s, and each runs along t.
    const isShape = node.name === 'shape'
    if (lacking.length && !isShape && read(start) === read(start, next)) return void superseded.push(node)

    const s = lacking.includes(start) ? (before ? (isShape ? before.s : NaN) : 0) : read(start)
    // A lane's width cannot be taken for 0 with nothing to go by, as a height or an offset can.
    const alone = start === 's' ? read('a', next) || 0 : read('a', next)
    const a = lacking.includes('a') ? (isShape ? 0 : before ? cubicValue(before, s) : alone) : read('a')
    const isBlank = !isShape && COEFFICIENTS.every((name) => lacking.includes(name))
    const towardsNext = isBlank ? (read('a', next) - a) / (read(start, next) - s) : 0
    const record = {
      s,
      a,
      b: read('b') || (Number.isFinite(towardsNext) ? towardsNext : 0),
      c: read('c') || 0,
      d: read('d') || 0,
    }
    if (Number.isNaN(s + a)) return
    before = record
    const values = lacking.map((name) => [name, tidy(record[name === start ? 's' : (name as 'a')])])
    if (lacking.length) changes.push([node, Object.fromEntries(values)])
  })
}
