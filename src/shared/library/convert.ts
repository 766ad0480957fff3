import { z } from 'zod'
import { CONVERTIBLE_REVISIONS } from '../convert/conversion'
import { convert as convertDocument } from '../convert/convert'
import { suitStorage } from '../convert/suit-targets'
import { publishedChange } from '../diff/change'
import { inlinePool } from '../engine/pool'
import { TARGET_NAMES } from '../rules/targets/list'
import { handleOf, stateOf } from './handle'
import { LONG_WORK, validOptions } from './options'
import type { Converted, ConvertOptions, RoadMap } from './types'

const OPTIONS = z.strictObject({
  revision: z
    .enum(CONVERTIBLE_REVISIONS.map((minor) => `1.${minor}`))
    .transform((text) => Number(text.slice(2)))
    .optional(),
  target: z.enum(TARGET_NAMES).optional(),
  ...LONG_WORK,
})

/** The same roads in another revision, or as one reader needs them. Rejects with a `Refusal` if the meaning cannot be kept. */
export async function convert(map: RoadMap, options: ConvertOptions): Promise<Converted> {
  const { file, doc: before } = stateOf(map)
  const valid = validOptions(OPTIONS, options)
  const { doc, changes, ...remarks } = await convertDocument(before, inlinePool, valid)
  return {
    map: handleOf(valid.target ? suitStorage(file, [valid.target]) : file, doc),
    changes: changes.map(publishedChange),
    ...remarks,
  }
}
