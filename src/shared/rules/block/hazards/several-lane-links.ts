import { ENDS, LINK_AT } from '../../../model/end'
import { drivesTowards, isDrivable, permanentLinks } from '../../../model/lanes'
import { lanesIn } from './contents'
import { hazard } from './hazard'

export const severalLaneLinks = hazard({
  name: 'several-lane-links',
  title: 'A lane that splits',
  help: 'From 1.5 a lane may name several successors or predecessors. Most readers keep one of them, so that traffic reaches the other lanes only by changing lanes.',
  severity: 'warning',
  *find(subject) {
    for (const lane of lanesIn(subject)) {
      for (const end of ENDS) {
        const links = permanentLinks(lane, end)
        if (links.length < 2 || !isDrivable(lane.type) || !drivesTowards(lane, subject.road!.rule, end)) continue
        const fact = `has ${links.length} ${LINK_AT[end]}s`
        yield { variant: 'split', node: links[1]!.node, who: subject.describe(lane.node), fact }
      }
    }
  },
})
