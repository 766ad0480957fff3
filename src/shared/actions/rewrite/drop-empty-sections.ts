import { opposite, type End } from '../../model/end'
import { laneById, lanesOf, type LaneSection } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { asNote } from '../element/set-aside'
import { road } from '../parameters'
import { completeSections, laneLinks, putLaneLinks } from '../records/sections'
import { drop, reread, reworkRoad, soundRoad } from '../tree'

export const dropEmptySections = defineAction({
  name: 'drop-empty-sections',
  help: "Takes out each lane section that starts where the next does, or beyond the road's end, and links the lanes on either side of it. The section stays as the value of a `<userData>`.",
  parameters: { road },
  movesNothing: true,
  deletes: true,
  run(edit, { road: id }) {
    soundRoad(edit, id)
    reworkRoad(edit, id, (given) => {
      const lanes = given.node.children.find(({ children }) => children.includes(given.sections[0]!.node))!
      completeSections(lanes)
      const { sections, length, node: root } = reread(given)
      const kept = [...sections]
      for (const [i, section] of sections.entries()) {
        if (kept.length < 2 || (section.s <= length && sections[i + 1]?.s !== section.s)) continue
        const at = kept.indexOf(section)
        root.children.push(asNote(section.node, 'lanes/laneSection'))
        bypass(id, kept[at - 1], section, kept[at + 1], 'end')
        bypass(id, kept[at + 1], section, kept[at - 1], 'start')
        drop(lanes, (node) => node === section.node)
        kept.splice(at, 1)
      }
    })
  },
})

/** Makes the lanes of `from` name, at `end`, what the lanes of `empty` that they lead into name there. */
function bypass(
  road: string,
  from: LaneSection | undefined,
  empty: LaneSection,
  beyond: LaneSection | undefined,
  end: End,
): void {
  if (!from) return
  if (!beyond && !passesStraight(from, empty, end))
    throw new Refusal(
      `Road ${road} has other lanes in the empty section at its ${end} than beside it, and links name those.`,
    )
  for (const { id, node } of lanesOf(from)) {
    const onward = (beyond ? laneLinks(node, end) : [id]).flatMap((each) => laneById(empty, each) ?? [])
    putLaneLinks(
      node,
      end,
      onward.flatMap((lane) => laneLinks(lane.node, end)),
    )
  }
}

/** Whether each lane of the empty section stands for the one of its id, so that links from other roads stay true. */
function passesStraight(from: LaneSection, empty: LaneSection, end: End): boolean {
  const staysItself = (section: LaneSection, towards: End): boolean =>
    lanesOf(section).every(({ id, node }) => laneLinks(node, towards).every((other) => other === id))
  return (
    lanesOf(empty).every(({ id }) => laneById(from, id)) && staysItself(from, end) && staysItself(empty, opposite(end))
  )
}
