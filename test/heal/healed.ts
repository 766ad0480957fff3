import { expect } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksNamed, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { heal } from '../../src/shared/heal/heal'
import type { HealOptions } from '../../src/shared/heal/healing'
import type { Remedy } from '../../src/shared/heal/remedy'
import { ENDS } from '../../src/shared/model/end'
import { drivesTowards, isDrivable, lanesOf } from '../../src/shared/model/lanes'
import { roadOf, roadsIn } from '../../src/shared/model/lookup'
import { lanesBeyond } from '../../src/shared/network/beyond'
import { checked } from '../support/findings'

/** Heals a map's text, and holds the result to what every healing promises. */
export async function healed(text: string, options: HealOptions = {}, remedies?: Remedy[]) {
  const before = parseDocument(text)
  const healing = await heal(before, inlinePool, options, remedies)
  const result = textOf(healing.doc)
  const actions = healing.repairs.flatMap((repair) => repair.actions)
  expect(textOf(applyActions(before, actions)), 'the actions, replayed').toBe(result)
  const messages = (findings: readonly { message: string }[]) => findings.map(({ message }) => message)
  expect(messages(healing.findings), 'a full check').toEqual(messages((await checked(result)).findings))
  if (!options.without) {
    const again = await heal(
      parseDocument(result),
      inlinePool,
      { within: options.within, skip: options.skip },
      remedies,
    )
    expect(again.repairs, 'a second run').toEqual([])
  }
  return { ...healing, before, text: result, titles: healing.repairs.map(({ title }) => title) }
}

/** Each step that traffic can take from one lane into another, such as "1:0:-1 > 2:0:-1", with the lanes' sections. */
export function movementsIn(doc: MapDocument) {
  const steps = blocksNamed(doc, 'road').flatMap((block) => {
    const road = roadOf(block)!
    return road.sections.flatMap((section) =>
      lanesOf(section)
        .filter(({ type }) => isDrivable(type))
        .flatMap((lane) =>
          ENDS.filter((end) => drivesTowards(lane, road.rule, end))
            .flatMap((end) => lanesBeyond(roadsIn(doc), road, section, lane, end))
            .map(
              (next) =>
                `${road.id}:${section.index}:${lane.id} > ${next.road.id}:${next.section.index}:${next.lane.id}`,
            ),
        ),
    )
  })
  return steps.sort()
}
