import { z } from 'zod'
import { RULES } from '../../rules/list'
import type { Condition } from './condition'

const NAMES = ['error', 'warning', 'info', ...RULES.map(({ name }) => name)]

const name = z.enum(NAMES, { error: ({ input }) => `${JSON.stringify(input)} is neither a rule nor a severity` })
const names = z.preprocess((given) => [given].flat(), z.array(name).min(1))

export const noFinding = z.strictObject({ 'no-finding': names }).transform(
  ({ 'no-finding': banned }): Condition =>
    ({ findings }) =>
      findings.find(({ rule, severity }) => banned.includes(rule) || banned.includes(severity))?.message,
)
