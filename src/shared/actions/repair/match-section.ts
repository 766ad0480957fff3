import { opposite } from '../../model/end'
import { statedPairs } from '../../network/beyond'
import type { IdPair } from '../../network/pair-lanes'
import { Refusal } from '../../refusal'
import { defineAction, end, id, index } from '../action'
import { matchLanes } from '../lane/match-lanes'
import { soundRoad } from '../tree'

export const matchSection = defineAction({
  name: 'match-section',
  help: 'Closes the gaps between two lane sections by tapering the lanes of one to the widths of those that they are linked to.',
  parameters: {
    road: id.describe('The id of the road.'),
    section: index.describe('The section that is changed, counted from 0.'),
    end: end.describe('The end of it that meets the other section.'),
  },
  run(edit, { road, section, end }) {
    const { sections } = soundRoad(edit, road)
    const at = section + (end === 'end' ? 1 : -1)
    const [own, other] = [sections[section], sections[at]]
    if (!own || !other) throw new Refusal(`Road ${road} has no section that meets the ${end} of section ${section}.`)
    const named = statedPairs({ section: own, end }, { section: other, end: opposite(end) })
    // A lane that splits or merges has no one width to take.
    const pairs = named
      .filter(({ here, stated }) => stated !== 'there' && here.links[end].length === 1)
      .map(({ here, there }): IdPair => [there.id, here.id])
    if (!pairs.length) throw new Refusal(`No lane of section ${section} of road ${road} is linked at its ${end}.`)
    matchLanes(edit, { leader: { road, at, end: opposite(end) }, follower: { road, at: section, end }, pairs })
  },
})
