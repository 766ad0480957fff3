import { BLOCK_HAZARDS } from './block/hazards/list'
import { BLOCK_RULES } from './block/list'
import { FILE_LEVEL_RULES } from './file-level/list'
import { meshLimit } from './mesh-limit'
import { NETWORK_RULES } from './network/list'
import type { RuleInfo } from './rule'

export const RULES: readonly RuleInfo[] = [
  ...FILE_LEVEL_RULES,
  ...BLOCK_RULES,
  meshLimit,
  ...NETWORK_RULES,
  ...BLOCK_HAZARDS,
]
