// The errors that an edit brought.
import { takePairs } from '../diff/pairing'
import type { Block } from '../document/block'
import { blocksById, type MapDocument } from '../document/document'
import type { Finding } from '../finding'
import { holders, mentioning, mentionsOf } from '../network/mentions'
import { errorsAround, isError } from '../rules/errors-around'

const NAMED = ['road', 'junction', 'controller']

/** The blocks that these name, are named by or share an id with. An id of another kind that is spelt alike only adds some more. */
function related(doc: MapDocument, blocks: Block[]): Block[] {
  const owned = blocks.flatMap((block) =>
    [...(mentionsOf(block).owned ?? [])].flatMap(([kind, ids]) => [...ids].map((id) => ({ kind, id }))),
  )
  const given = [...blocks.flatMap(({ id }) => id ?? []), ...owned.map(({ id }) => id)]
  const used = [...new Set(blocks.flatMap((block) => [...mentionsOf(block).named]))]
  const items = [...owned, ...used.flatMap((id) => ['signal', 'object'].map((kind) => ({ kind, id })))]
  return [
    ...blocks.flatMap(({ name, id }) => blocksById(doc, name, id)),
    ...used.flatMap((id) => NAMED.flatMap((name) => blocksById(doc, name, id))),
    ...items.flatMap(({ kind, id }) => holders(doc, kind, id)),
    ...mentioning(doc, given),
  ]
}

/** The errors of `after` that `before` does not have, though perhaps with other figures or on a road with another id. */
export function errorsNotIn(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const left = { before: before.filter(isError), after: after.filter(isError) }
  takePairs(left, ({ rule, message }) => `${rule} ${message}`)
  takePairs(left, ({ rule, points: [point] }) => point && `${rule} ${point.map((value) => value.toFixed(1))}`)
  takePairs(left, ({ rule, place }) => `${rule} ${place.key} ${place.path}`)
  takePairs(left, ({ rule, place }) => `${rule} ${place.key}`)
  return left.after
}

/** `after` must have been made from `before` by edits. */
export function newErrors(before: MapDocument, after: MapDocument): Finding[] {
  const errors = errorsAround(before, after, related)
  return errorsNotIn(errors.before, errors.after)
}

/** The new errors of those rules that now find more. An old one may look new once its road is split or renamed. */
export function addedErrors(before: MapDocument, after: MapDocument): Finding[] {
  const errors = errorsAround(before, after, related)
  const growth = new Map<string, number>()
  for (const [findings, step] of [
    [errors.after, 1],
    [errors.before, -1],
  ] as const)
    for (const { rule } of findings) growth.set(rule, (growth.get(rule) ?? 0) + step)
  // A fault between two roads may go by another rule's name once one of them has changed.
  const left = { before: errorsNotIn(errors.after, errors.before), after: errorsNotIn(errors.before, errors.after) }
  takePairs(left, ({ roads }) => (roads.length > 1 ? roads.toSorted().join('\n') : undefined))
  return left.after.filter(({ rule }) => growth.get(rule)! > 0)
}
