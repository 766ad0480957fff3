// The library's options are checked, since one that is misspelt would otherwise do nothing, and say nothing.
import { z } from 'zod'
import { parseValue } from '../parse-value'
import { Refusal } from '../refusal'
import { RULES } from '../rules/list'
import { DEFAULT_TOLERANCES, MAX_ANGLE_TOLERANCE } from '../rules/rule'
import { TARGET_NAMES } from '../rules/targets/list'

/** What a report calls a map that is given no path. */
export const UNNAMED = 'map.xodr'

const metres = z.number().positive()
const radians = metres.max(MAX_ANGLE_TOLERANCE, 'It is in radians, and must be at most a right angle')
const rules = z.array(
  z.string().refine((name) => RULES.some((rule) => rule.name === name), {
    error: ({ input }) => `There is no rule "${input}"`,
  }),
)

export const TOLERANCES = z.strictObject({
  gap: metres.default(DEFAULT_TOLERANCES.gap),
  kink: radians.default(DEFAULT_TOLERANCES.kink),
  step: metres.default(DEFAULT_TOLERANCES.step),
  length: metres.default(DEFAULT_TOLERANCES.length),
  touchDistance: metres.default(DEFAULT_TOLERANCES.touchDistance),
  touchAngle: radians.default(DEFAULT_TOLERANCES.touchAngle),
})

export const CHECK_OPTIONS = z.strictObject({
  ignore: rules.optional(),
  revision: z
    .string()
    .regex(/^1\.[1-9]$/, 'It must be "1.1" to "1.9"')
    .transform((text) => Number(text[2]))
    .optional(),
  tolerances: TOLERANCES.optional(),
  targets: z.array(z.enum(TARGET_NAMES)).optional(),
  baseline: z.unknown().optional(),
  path: z.string().optional(),
})

/** The options of work that takes a while. */
export const LONG_WORK = {
  progress: z.custom<(share: number) => void>((value) => typeof value === 'function', 'Expected a function').optional(),
  signal: z.custom<AbortSignal>((value) => value instanceof AbortSignal, 'Expected an AbortSignal').optional(),
}

export const FIX_OPTIONS = z.strictObject({ rules: rules.optional() })

export function validOptions<T>(schema: z.ZodType<T>, options: unknown): T {
  const { data, complaint } = parseValue(schema, options)
  if (complaint) throw new Refusal(complaint.message)
  return data
}
