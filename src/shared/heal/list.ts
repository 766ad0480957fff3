import type { Remedy } from './remedy'

/** Within a stage, the earlier remedy has the first turn. */
export const REMEDIES: readonly Remedy[] = []
