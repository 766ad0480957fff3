import { startTagValue, type Block } from '../../document/block'
import { blocksNamed } from '../../document/document'
import type { Road } from '../../model/road'
import { mentioning } from '../../network/mentions'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { freshIds } from '../references/references'
import { reread, soundRoad } from '../tree'
import { restateBorders } from './borders-to-widths'
import { completeRoad } from './complete-sections'
import { reworkRoads } from './each-road'
import { makeCommon, uncommonJunctions } from './make-junction-common'
import { directedSides, endsDrivenTo } from './sides/lane-kinds'
import { toRightHand } from './sides/move-centre'
import { againstParting, partSides } from './sides/part-sides'
import { relocate } from './sides/relocation'

export const describeRightHand = defineAction({
  name: 'describe-right-hand',
  help: 'Restates every left-hand road without `rule="LHT"`, with the same surface and traffic. A two-way road becomes one road for each direction, and a lane offset puts the centre lane on the left of the traffic. Their junctions become common ones.',
  parameters: {},
  movesNothing: true,
  run(edit) {
    const ids = leftHandBlocks(edit).map(({ id }) => id ?? '')
    const naming = new Set(mentioning(edit.doc, ids).flatMap(({ name, id }) => (name === 'junction' ? id : [])))
    // A direct junction joins one road to several, and a virtual one has one main road, so neither can take two halves.
    makeCommon(
      edit,
      uncommonJunctions(edit).filter((id) => naming.has(id)),
    )
    const roads = leftHandBlocks(edit).map(({ id }) => id ?? '')
    reworkRoads(edit, { roads }, /singleSide|[<:]border[\s/]/, (road) => {
      completeRoad(road)
      restateBorders(reread(road))
    })

    const twoWay = leftHandRoads(edit).filter((road) => directedSides(road).length > 1 && endsDrivenTo(road).length > 1)
    for (const road of twoWay) {
      const reason = againstParting(road)
      if (reason) throw new Refusal(`Road ${road.id} cannot become one road for each direction: ${reason}.`)
    }
    partSides(edit, twoWay, freshIds(edit.doc, 'road'))
    relocate(
      edit,
      leftHandRoads(edit).map((road) => toRightHand(road, edit.revision)),
    )
  },
})

const leftHandBlocks = (edit: Edit): Block[] =>
  blocksNamed(edit.doc, 'road').filter(({ text }) => startTagValue(text, 'rule') === 'LHT')

function leftHandRoads(edit: Edit): Road[] {
  return leftHandBlocks(edit).map((block) => {
    const road = soundRoad(edit, block.id ?? '')
    if (road.temporary)
      throw new Refusal(`Road ${road.id} has a temporary lane layer, which cannot be restated for right-hand traffic.`)
    return road
  })
}
