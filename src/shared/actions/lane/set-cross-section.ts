import { constant } from '../../geometry/pieces'
import { directionBeside } from '../../model/lanes'
import { alignTypes } from '../../network/pair-lanes'
import { children, type XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import { selected, selection } from '../parameters'
import { crossSection, laneElement, markElements, resolveCrossSection } from '../records/cross-section'
import { stateReversed } from '../records/direction'
import { writeProfile } from '../records/profiles'
import { put, setChildren } from '../tree'
import { linkAmong } from './pair-ends'
import { rearrange } from './renumber'
import { inSeries } from './rows'

export const setCrossSection = defineAction({
  name: 'set-cross-section',
  help: 'Gives roads one cross-section from end to end. Lanes of a kind that they already had keep their links and speed limits.',
  parameters: { ...selection, crossSection },
  run(edit, given) {
    const { revision } = edit
    const ids = selected(edit, given)
    for (const id of ids) {
      rearrange(edit, id, (rows, road) => {
        const wanted = resolveCrossSection(given.crossSection, road.rule)
        writeProfile(road, 'laneOffset', [constant(0, wanted.offset ?? 0)], revision)
        for (const { section } of rows)
          if (section.center) setChildren(section.center.node, 'roadMark', markElements(wanted.center, revision))
        return (['left', 'right'] as const).flatMap((side) => {
          for (const row of rows) {
            const old = row[side]
            const pairs = alignTypes(
              wanted[side].map(({ type }) => type),
              row.section[side].map(({ type }) => type),
            )
            row[side] = wanted[side].map((spec, i) => {
              const id = side === 'left' ? i + 1 : -i - 1
              const lane = laneElement(id, spec, revision)
              if (directionBeside(row.section, id) === 'reversed') stateReversed(lane, road.rule, revision)
              return adopt(old[pairs.find(([own]) => own === i)?.[1] ?? -1], lane)
            })
          }
          return wanted[side].flatMap((_, i) => inSeries(rows.map((row) => row[side][i]!)))
        })
      })
    }
    linkAmong(edit, ids)
  },
})

function adopt(lane: XmlNode | undefined, model: XmlNode): XmlNode {
  if (!lane) return model
  for (const name of ['width', 'roadMark', 'height']) setChildren(lane, name, children(model, name))
  return put(lane, { type: model.attrs.type, level: model.attrs.level })
}
