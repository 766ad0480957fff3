import { z } from 'zod'
import { recordedCalls } from '../actions/record'
import { inlinePool } from '../engine/pool'
import { heal as healDocument } from '../heal/heal'
import { parseValue } from '../parse-value'
import { Refusal } from '../refusal'
import { published } from './check'
import { handleOf, stateOf } from './handle'
import type { Healed, HealOptions, RoadMap } from './types'

const OPTIONS = z.strictObject({
  within: z.number().min(0).optional(),
  without: z.array(z.string()).optional(),
  progress: z.custom<(share: number) => void>((value) => typeof value === 'function', 'Expected a function').optional(),
  signal: z.custom<AbortSignal>((value) => value instanceof AbortSignal, 'Expected an AbortSignal').optional(),
})

/** The safe fixes, and then the repairs that choose or reshape. */
export async function heal(map: RoadMap, options: HealOptions = {}): Promise<Healed> {
  const { file, doc: before } = stateOf(map)
  const { data, complaint } = parseValue(OPTIONS, options)
  if (complaint) throw new Refusal(complaint.message)
  const { doc, repairs, left, findings } = await healDocument(before, inlinePool, {
    ...data,
    without: new Set(data.without),
  })
  const actions = repairs.flatMap((repair) => repair.actions)
  return {
    map: handleOf(file, doc),
    repairs: structuredClone(repairs),
    left: left.map(({ finding, ...why }) => ({ finding: published(doc, [finding])[0]!, ...why })),
    actions: structuredClone(recordedCalls(before, actions, doc)),
    findings: published(doc, findings),
  }
}
