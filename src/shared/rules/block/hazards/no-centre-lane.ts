import { isTrue } from '../../../model/reader'
import { child, element } from '../../../xml/node'
import { sectionName } from '../lanes/words'
import { hazard, type Mend } from './hazard'

export const noCentreLane = hazard({
  name: 'no-centre-lane',
  title: 'No centre lane',
  help: 'Some readers look up lane 0 of every section without asking whether it is there.',
  severity: 'error',
  *find(subject) {
    const { road } = subject
    for (const section of road?.sections ?? []) {
      const { node, center } = section
      const group = child(node, 'center')
      if (center && group) continue
      const lane = element('lane', { id: 0, type: 'none' })
      const addition = group ? { parent: group, node: lane } : { parent: node, node: element('center', {}, [lane]) }
      // A section of one side takes over the centre lane, with its marks.
      const mend: Mend =
        center && isTrue(node.attrs.singleSide)
          ? { title: 'Write the section out', call: () => ({ action: 'complete-sections', road: road!.id }) }
          : { title: 'Add a centre lane', add: [addition] }
      // One with a wrong id needs no second.
      const isMisplaced = !!child(group, 'lane') || (!!center && !mend.call)
      yield {
        variant: 'none',
        node,
        who: sectionName(subject, section),
        fact: 'has no centre lane',
        mend: isMisplaced ? undefined : mend,
      }
    }
  },
})
