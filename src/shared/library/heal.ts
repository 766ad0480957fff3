import { z } from 'zod'
import { recordedCalls } from '../actions/record'
import { inlinePool } from '../engine/pool'
import { heal as healDocument } from '../heal/heal'
import { published } from './check'
import { handleOf, stateOf } from './handle'
import { LONG_WORK, TOLERANCES, validOptions } from './options'
import { rememberHealing } from './reports'
import type { Healed, HealOptions, RoadMap } from './types'

const OPTIONS = z.strictObject({
  within: z.number().min(0).optional(),
  tolerances: TOLERANCES.optional(),
  without: z.array(z.string()).optional(),
  ...LONG_WORK,
})

/** The safe fixes, and then the repairs that choose or reshape. */
export async function heal(map: RoadMap, options: HealOptions = {}): Promise<Healed> {
  const { file, doc: before } = stateOf(map)
  const { tolerances, without, ...rest } = validOptions(OPTIONS, options)
  const terms = { within: rest.within, check: { tolerances } }
  const healing = await healDocument(before, inlinePool, { ...rest, ...terms, without: new Set(without) })
  const { doc, repairs, left, findings } = healing
  const healed = handleOf(file, doc)
  rememberHealing(healed, { doc: before, healing, terms })
  const actions = repairs.flatMap((repair) => repair.actions)
  return {
    map: healed,
    repairs: structuredClone(repairs),
    left: left.map(({ finding, ...why }) => ({ finding: published(doc, [finding])[0]!, ...why })),
    actions: structuredClone(recordedCalls(before, actions, doc)),
    findings: published(doc, findings),
  }
}
