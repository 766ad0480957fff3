import type { BlockRule } from './rule'

export const BLOCK_RULES: readonly BlockRule[] = []
