import type { Fix } from '../../../finding'
import type { Lane } from '../../../model/lanes'
import { metres, tidy } from '../../words'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { laneName } from './words'

export const widthStart: BlockRule = {
  name: 'width-start',
  title: "A lane's width starts late",
  help: "A lane's first width or border must have an sOffset of 0, which counts from its section's start. Before it, each simulator guesses differently.",
  severity: 'error',
  asam: ['road.lane.width.width_defined_whole_section'],
  check(subject, report) {
    for (const { section, lanes } of subject.sides) {
      for (const lane of lanes) {
        const first = lane.widths[0] ?? lane.borders[0]
        const late = first ? first.s - lane.s : 0
        if (late <= subject.tolerances.length || lane.node.children.some((node) => subject.isFlawed(node))) continue
        const absolute = Math.abs(late - lane.s) <= subject.tolerances.length
        const fixes = fixesOf(subject, lane, absolute)
        report({
          message: `${laneName(subject, section, lane)} has no width for its first ${metres(late)}.${absolute ? " sOffset counts from the section's start, not the road's." : ''}`,
          measure: { quantity: 'length', value: late },
          node: first!.node,
          attribute: 'sOffset',
          severity: late > subject.tolerances.gap ? 'error' : 'warning',
          fixes,
          // Only a lane of one constant width is drawn the same under both readings of sOffset.
          workaround: absolute && !isConstant(lane) ? undefined : fixes[0],
        })
      }
    }
  },
}

function isConstant({ widths, borders }: Lane): boolean {
  const [first, second] = widths.length ? widths : borders
  return !second && !first!.b && !first!.c && !first!.d
}

/** Starting a curved record earlier shifts all of it, and may open a step at its end. */
function fixesOf(subject: Subject, lane: Lane, absolute: boolean): Fix[] {
  const records = lane.widths.length ? lane.widths : lane.borders
  const { node, a, b, c, d } = records[0]!
  if (absolute) {
    const offsets = subject.setEach(records.map((each) => [each.node, { sOffset: tidy(each.s - records[0]!.s) }]))
    return [fix("Count sOffset from the section's start", false, offsets)]
  }
  const earlier = fix('Set sOffset="0"', false, subject.set(node, { sOffset: 0 }))
  if (!b && !c && !d) return [earlier]
  const xml = `<${node.name} sOffset="0" a="${a}" b="0" c="0" d="0"/>`
  const path = subject.path(lane.node)
  return [
    fix(`Hold ${metres(a)} until then`, false, { action: 'add-element', in: subject.ref, path, xml, index: 0 }),
    earlier,
  ]
}
