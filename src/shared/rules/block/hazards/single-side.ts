import { isTrue } from '../../../model/reader'
import { child } from '../../../xml/node'
import { sectionName } from '../lanes/words'
import { hazard } from './hazard'

export const singleSide = hazard({
  name: 'single-side',
  title: 'A section of one side',
  help: 'A `singleSide` section lets the lanes of the other side go on. A reader that does not know the attribute finds no lanes there.',
  severity: 'error',
  *find(subject) {
    const { road } = subject
    for (const section of road?.sections ?? []) {
      const { node } = section
      const carried = (['left', 'right'] as const).find((side) => section[side].length && !child(node, side))
      if (!carried || !isTrue(node.attrs.singleSide)) continue
      yield {
        variant: 'side',
        node,
        attribute: 'singleSide',
        who: sectionName(subject, section),
        fact: `takes its ${carried} side from the section before`,
        mend: { title: 'Write both sides out', call: () => ({ action: 'complete-sections', road: road!.id }) },
      }
    }
  },
})
