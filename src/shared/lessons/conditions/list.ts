import type { z } from 'zod'
import type { Condition } from './condition'
import { has } from './has'
import { measure } from './measure'
import { noFinding } from './no-finding'
import { noRoute, route } from './route'

/** By the key that names each in a lesson. */
export const CONDITIONS: Record<string, z.ZodType<Condition>> = {
  has,
  measure,
  route,
  'no-route': noRoute,
  'no-finding': noFinding,
}
