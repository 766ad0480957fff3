import { parseDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import type { CheckOptions } from '../../src/shared/rules/rule'

/** A map's text, checked by every rule. */
export async function checked(text: string, check: CheckOptions = {}) {
  const doc = parseDocument(text)
  const engine = new Engine(inlinePool)
  await engine.update(doc, { check })
  return { doc, findings: [...engine.findings] }
}
