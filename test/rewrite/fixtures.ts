import { expect } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { inventoryOf, missingFrom } from '../actions/inventory'
import { checked } from '../support/findings'
import { differences } from './same-roads'

/** The rules that find an error or a warning. */
export async function faultsIn(doc: MapDocument) {
  const { findings } = await checked(textOf(doc))
  return findings.filter(({ severity }) => severity !== 'info').map(({ rule, message }) => ({ rule, message }))
}

/** Applies a rewrite, which must keep the roads and all that they hold, and add no fault but those `allowed`. */
export async function rewritten(before: MapDocument, call: object, allowed: string[] = []) {
  const after = applyActions(before, [call])
  expect(differences(before, after)).toEqual([])
  expect(missingFrom(inventoryOf(after), inventoryOf(before))).toEqual([])
  const faults = (await faultsIn(after)).filter(({ rule }) => !allowed.includes(rule))
  const known = new Set(faults.length ? (await faultsIn(before)).map(({ rule }) => rule) : [])
  expect(faults.filter(({ rule }) => !known.has(rule))).toEqual([])
  expect(after.blocks.map(({ text }) => text)).toEqual(parseDocument(textOf(after)).blocks.map(({ text }) => text))
  expect(applyActions(after, [call])).toBe(after)
  return after
}
