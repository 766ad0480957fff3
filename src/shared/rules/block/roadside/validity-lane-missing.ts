import { inForce } from '../../../geometry/cubic'
import { laneById, type LaneSection } from '../../../model/lanes'
import { signalKind } from '../../../model/signals'
import { child, children, toNumber, type XmlNode } from '../../../xml/node'
import type { BlockRule, Problem } from '../rule'
import { fix, type Subject } from '../subject'
import { placedIn } from '../placed'

export const validityLaneMissing: BlockRule = {
  name: 'validity-lane-missing',
  title: 'Valid for lanes that are not there',
  help: 'A validity names lanes that the road does not have at that place. It is an error where that leaves a signal with no lane to govern, and only info where the range also holds lanes that are there.',
  severity: 'error',
  asam: [],
  needs: 'roadside',
  check(subject, report) {
    if (!subject.road!.sections.length) return
    for (const item of [...placedIn(subject, 'objects'), ...placedIn(subject, 'signals')]) {
      const ranges = children(item, 'validity').flatMap((node) => rangeOf(subject, item, node) ?? [])
      const faulty = ranges.find(({ empty }) => empty) ?? ranges.find(({ absent }) => absent !== undefined)
      if (!faulty) continue
      const { node, low, high, empty, absent } = faulty
      const idle = item.name.startsWith('signal') && ranges.every((range) => range.empty)
      const lanes = low === high ? `lane ${low}` : `lanes ${low} to ${high}`
      const lack = empty ? 'which the road lacks there' : `but the road has no lane ${absent} there`
      report({
        message: `${subject.describe(item)} is valid for ${lanes}, ${lack}${idle ? ', so it governs no lane' : ''}.`,
        node,
        attribute: toNumber(node.attrs.fromLane) === absent ? 'fromLane' : 'toLane',
        severity: idle ? 'error' : empty ? 'warning' : 'info',
        variant: ['stop', 'speed'].includes(signalKind(item)) ? 'stop-or-speed' : undefined,
        workaround: empty ? undefined : narrowing(subject, item, faulty),
        fixes: empty ? [fix('Remove the validity', false, subject.remove(node))] : [],
      })
    }
  },
}

function narrowing(subject: Subject, item: XmlNode, { node, low, high }: Range): Problem['workaround'] {
  const { left, right } = inForce(subject.road!.sections, toNumber(item.attrs.s))!
  const [fromLane, toLane] = [Math.max(low, right.at(-1)?.id ?? 0), Math.min(high, left.at(-1)?.id ?? 0)]
  return fromLane > toLane
    ? undefined
    : fix('Name only the lanes that are there', false, subject.set(node, { fromLane, toLane }))
}

interface Range {
  node: XmlNode
  low: number
  high: number
  /** A bound that is no lane. */
  absent: number | undefined
  empty: boolean
}

function rangeOf(subject: Subject, item: XmlNode, node: XmlNode): Range | undefined {
  const bounds = [toNumber(node.attrs.fromLane), toNumber(node.attrs.toLane)]
  const sections = sectionsUnder(subject, item, node)
  if (!bounds.every(Number.isInteger) || !sections.length) return undefined
  const [low, high] = [Math.min(...bounds), Math.max(...bounds)]
  // Exporters name the centre lane for a signal that is only furniture, while references to it govern the lanes.
  const exists = (id: number): boolean => !id || sections.some((section) => laneById(section, id))
  const holds = ({ left, right }: LaneSection): boolean => [...left, ...right].some(({ id }) => id >= low && id <= high)
  const empty = !sections.some(holds) && (low !== 0 || high !== 0)
  return { node, low, high, absent: bounds.find((id) => !exists(id)), empty }
}

/** Both, where one ends at the item. A tunnel, a long object or a repeated one may lie on many. */
function sectionsUnder({ road, tolerances }: Subject, item: XmlNode, validity: XmlNode): LaneSection[] {
  const { sections } = (validity.attrs.layer === 'temporary' && road!.temporary) || road!
  const s = toNumber(item.attrs.s)
  if (Number.isNaN(s)) return []
  if (child(item, 'repeat')) return sections
  const reach = (Math.abs(toNumber(item.attrs.length)) || 0) + tolerances.length
  const [first, last] = [inForce(sections, s - reach), inForce(sections, s + reach)]
  return last ? sections.slice(first ? sections.indexOf(first) : 0, sections.indexOf(last) + 1) : []
}
