import { NEAR_S } from '../../geometry/pieces'
import { lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { child, type XmlNode } from '../../xml/node'
import { defineAction, index } from '../action'
import { newNotes } from '../carry/notes'
import { road } from '../parameters'
import { ALONG_LANE, appendRun, ENDLESS, firstOffset } from '../records/records'
import { completeSections, laneLinks, LAYERS, putLaneLinks } from '../records/sections'
import { drop, reread, reworkRoad, soundRoad } from '../tree'
import { findSection } from './find-lane'

export const mergeSections = defineAction({
  name: 'merge-sections',
  help: 'Makes one lane section of two in a row that have the same lanes. Widths, marks and speeds stay as they are.',
  parameters: { road, section: index.describe('The earlier of the two, counted from 0.') },
  movesNothing: true,
  run(edit, { road: id, section: index }) {
    soundRoad(edit, id)
    reworkRoad(edit, id, (given) => {
      const lanes = given.node.children.find((each) => each.children.includes(findSection(given, index).node))!
      completeSections(lanes)
      const road = reread(given)
      const section = findSection(road, index)
      const next = road.sections[road.sections.indexOf(section) + 1]
      if (!next) throw new Refusal(`Section ${index} is the last of road ${id}.`)
      if (!continuesAs(section, next))
        throw new Refusal(
          `The lanes of road ${id}, or their rules, change at s=${next.s}, so a section must start there.`,
        )
      absorbSection(lanes, section, next)
    })
  },
})

/** Whether every lane goes on as the one with its id, as the same kind of lane, and no rule of its would spill over. */
export function continuesAs(section: LaneSection, next: LaneSection): boolean {
  const kinds = (each: LaneSection): string =>
    lanesOf(each)
      .map(({ id, type, level, direction, widths }) => [id, type, level, direction, !widths.length])
      .join()
  const straight = (each: LaneSection, end: 'start' | 'end'): boolean =>
    lanesOf(each).every(({ id, links }) => links[end].every((link) => link.id === id))
  const spills = ({ node }: Lane, i: number): boolean =>
    ENDLESS.some((name) => child(node, name) && !(firstOffset(lanesOf(next)[i]!.node, name)! < NEAR_S))
  return (
    kinds(section) === kinds(next) &&
    !lanesOf(section).some(spills) &&
    straight(section, 'end') &&
    straight(next, 'start')
  )
}

export function absorbSection(lanes: XmlNode, section: LaneSection, next: LaneSection): void {
  const later = [...lanesOf(next), next.center]
  for (const [i, lane] of [...lanesOf(section), section.center].entries()) {
    const other = later[i]?.node
    if (!lane || !other) continue
    for (const name of ALONG_LANE) appendRun(lane.node, other, name, 'sOffset', next.s - section.s)
    for (const layer of LAYERS) putLaneLinks(lane.node, 'end', laneLinks(other, 'end', layer), layer)
    lane.node.children.push(...newNotes(lane.node, other))
  }
  section.node.children.push(...newNotes(section.node, next.node))
  drop(lanes, (node) => node === next.node)
}
