import { BLOCK_RULES } from './block/list'
import { xmlSyntax } from './frame/xml-syntax'
import { NETWORK_RULES } from './network/list'
import type { RuleInfo } from './rule'

export const RULES: readonly RuleInfo[] = [xmlSyntax, ...BLOCK_RULES, ...NETWORK_RULES]
