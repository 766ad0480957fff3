import { readMarks, type RoadMark } from '../../../model/marks'
import { allowsChange } from '../../../traffic/lane-change'
import { child } from '../../../xml/node'
import { quoted } from '../../words'
import { lanesIn } from './contents'
import { hazard, type Mend } from './hazard'

const FIRST_LANE_CHANGE_REVISION = 3
const FIRST_REQUIRED_COLOUR_REVISION = 5

const BARE: Record<string, string | undefined> = {
  broken: 'bare-broken',
  'botts dots': 'bare-pattern',
  grass: 'bare-pattern',
  none: 'bare-none',
}

export const roadMark = hazard({
  name: 'road-mark',
  title: 'A road mark that a reader fills in otherwise',
  help: "The standard leaves the pattern of a mark that has only a keyword to the reader. And a reader's defaults for `laneChange` and `color` may not be the standard's.",
  severity: 'warning',
  *find(subject) {
    const centres = new Set(subject.road?.sections.flatMap(({ center }) => center ?? []))
    for (const lane of [...lanesIn(subject), ...centres]) {
      for (const mark of readMarks(lane)) {
        const { node, type } = mark
        const bare = Object.hasOwn(BARE, type) && !child(child(node, 'type'), 'line') && BARE[type]
        if (bare) yield { variant: bare, node, attribute: 'type', fact: `is of type ${quoted(type)}, with no <line>` }
        if (type === 'custom') yield { variant: 'custom', node, attribute: 'type', fact: 'is of type "custom"' }
        const canSay = subject.revision >= FIRST_LANE_CHANGE_REVISION
        const change = canSay && node.attrs.laneChange === undefined && changeAcross(mark, lane.id)
        if (change)
          yield {
            variant: 'no-lane-change',
            node,
            fact: 'may be crossed, but has no laneChange',
            mend: setting('laneChange', change),
          }
        if (node.attrs.color === undefined && subject.revision >= FIRST_REQUIRED_COLOUR_REVISION)
          yield { variant: 'no-colour', node, fact: 'has no color', mend: setting('color', 'standard') }
      }
    }
  },
})

const setting = (name: string, value: string): Mend => ({ title: `State the ${name}`, values: { [name]: value } })

/** What the paint allows. Its first line is the inner one, or on the centre lane the left. */
function changeAcross(mark: RoadMark, lane: number): string | undefined {
  const [up, down] = [allowsChange(mark, true, lane > 0), allowsChange(mark, false, lane <= 0)]
  return up && down ? 'both' : up ? 'increase' : down ? 'decrease' : undefined
}
