import { BLOCK_RULES } from './block/list'
import { FRAME_RULES } from './frame/list'
import { meshLimit } from './mesh-limit'
import { NETWORK_RULES } from './network/list'
import type { RuleInfo } from './rule'

export const RULES: readonly RuleInfo[] = [...FRAME_RULES, ...BLOCK_RULES, meshLimit, ...NETWORK_RULES]
