import type { Finding } from '../finding'
import type { Parsed } from '../xml/parse'
import { pathTo } from '../xml/path'
import { BLOCK_RULES } from './block/list'
import { Subject } from './block/subject'
import { fileFinding } from './frame/finding'
import { syntaxFinding } from './frame/xml-syntax'
import { tolerancesOf, type CheckOptions } from './rule'

export type { CheckOptions } from './rule'

/** The findings that need no other block. */
export function checkBlock(key: number, { root, fault }: Parsed, revision: number, options: CheckOptions): Finding[] {
  if (!root) return [syntaxFinding(fault.message, { key, path: '', offset: fault.offset })]
  const subject = new Subject(root, options.revision ?? revision, tolerancesOf(options))
  const findings: Finding[] = []
  for (const rule of BLOCK_RULES) {
    if (options.ignore?.includes(rule.name)) continue
    rule.check(subject, ({ message, node, attribute }) =>
      findings.push(fileFinding(rule, message, { key, path: pathTo(root, node), attribute })),
    )
  }
  return findings
}
