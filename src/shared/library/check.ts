import { recordedCalls } from '../actions/record'
import type { MapDocument } from '../document/document'
import { markRange } from '../document/place'
import { Engine } from '../engine/engine'
import { fixAll } from '../engine/fix-all'
import { inlinePool } from '../engine/pool'
import type { Finding as Found } from '../finding'
import { Refusal } from '../refusal'
import { RULES } from '../rules/list'
import { handleOf, stateOf } from './handle'
import type { CheckOptions, Finding, Fixed, FixOptions, RoadMap } from './types'

/** All findings, in the file's order. */
export async function check(map: RoadMap, options: CheckOptions = {}): Promise<Finding[]> {
  const { doc } = stateOf(map)
  const engine = new Engine(inlinePool)
  await engine.update(doc, { check: { ignore: knownRules(options.ignore) }, once: true })
  return published(doc, engine.findings)
}

/** Applies every safe fix until none is left. */
export async function fix(map: RoadMap, options: FixOptions = {}): Promise<Fixed> {
  const { file, doc: before } = stateOf(map)
  const { doc, actions, findings } = await fixAll(before, inlinePool, { rules: knownRules(options.rules) })
  return {
    map: handleOf(file, doc),
    actions: structuredClone(recordedCalls(before, actions, doc)),
    findings: published(doc, findings),
  }
}

function knownRules(names: readonly string[] | undefined): string[] | undefined {
  const unknown = names?.find((name) => !RULES.some((rule) => rule.name === name))
  if (unknown !== undefined) throw new Refusal(`There is no rule "${unknown}".`)
  return names && [...names]
}

/** Copies, since a finding shares its lists with its rule. */
export function published(doc: MapDocument, findings: readonly Found[]): Finding[] {
  const all = findings.map(({ rule, asam, severity, message, place, start, roads, junction, fixes }): Finding => {
    const { line = 1, column = 1 } = markRange(doc, { ...place, offset: place.offset ?? start })?.start ?? {}
    const offered = fixes.map(({ title, safe, actions }) => ({ title, safe, actions }))
    return structuredClone({ rule, asam, severity, message, line, column, roads, junction, fixes: offered })
  })
  return all.sort((a, b) => a.line - b.line || a.column - b.column)
}
