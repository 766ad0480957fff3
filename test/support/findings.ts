import { parseDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import type { CheckOptions } from '../../src/shared/rules/rule'

/** A map's text, checked by every rule. With a `tolerance` it is also meshed, which `mesh-limit` needs. */
export async function checked(text: string, check: CheckOptions = {}, tolerance?: number) {
  const doc = parseDocument(text)
  const engine = new Engine(inlinePool)
  await engine.update(doc, { check, tolerance })
  return { doc, findings: [...engine.findings] }
}
