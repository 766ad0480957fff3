// Holds a recorded action against the map that it is replayed on.
import type { MapDocument } from '../../document/document'
import type { ActionCall } from '../../finding'
import { Refusal } from '../../refusal'
import type { XmlNode } from '../../xml/node'
import type { Action } from '../action'
import { holdsIn, namesakes } from './changes'
import type { Expectation, Named } from './expectation'
import { keyOf, likeliest, matching, mismatch, tagOf } from './pattern'
import { stranger } from './places'
import { positionsIn, type Keys } from './positions'

export function isDone(doc: MapDocument, { done = [], places = {} }: Expectation): boolean {
  return done.some((state) => state.holds.every((each) => holdsIn(doc, each)) && !stranger(doc, state.places ?? places))
}

/** The call, with the positions at which its elements stand in this map. Refuses if one is missing or has changed. */
export function aimed(doc: MapDocument, call: ActionCall, action: Action, expected: Expectation): ActionCall {
  const elsewhere = stranger(doc, expected.places ?? {})
  if (elsewhere) throw new Refusal(elsewhere)
  const positions = new Map(positionsIn(call, action).map((position) => [position.key, position]))
  const result = structuredClone(call)
  for (const named of expected.elements ?? []) {
    const position = positions.get(named.key)
    if (!position) throw new Refusal(`"expect" describes "${named.key}", which names no element in this action.`)
    const { element, id } = position.in
    const owner = id === undefined ? `the <${element}>` : `${element} ${id}`
    const trees = namesakes(doc, element, id)?.map((root) => position.view?.(root) ?? root)
    if (!trees) throw new Refusal(`The XML of ${owner} is not well-formed.`)
    if (!trees.length) throw new Refusal(`There is no ${owner.replace(/^the /, '')}.`)
    const trail = found(trees, named, owner)
    position.aim(result as Keys, trail, trees.length > 1 ? trees.indexOf(trail[0]!) : undefined)
  }
  return result
}

function found(trees: XmlNode[], { trail: patterns, twins = [] }: Named, owner: string): XmlNode[] {
  const trail: XmlNode[] = []
  patterns.forEach((wanted, depth) => {
    const siblings = trail.at(-1)?.children ?? trees
    const alike = matching(siblings, wanted)
    const node = alike.length === (wanted.count ?? 1) && alike[twins[depth] ?? 0]
    if (node) return void trail.push(node)
    const like = !alike.length && likeliest(siblings, wanted)
    const way = [...trail, ...(like ? [like] : [])].slice(1).map(keyOf)
    const tags = way.filter(({ values }, i) => values || i === way.length - 1).map(tagOf)
    const subject = tags.length ? `In ${owner}, ${tags.join(' ')}` : owner[0]!.toUpperCase() + owner.slice(1)
    const count = `${alike.length || 'none'} like ${tagOf(wanted)}, but had ${wanted.count ?? 1}`
    const reason = like ? `${subject} ${mismatch(like, wanted)}` : `${depth ? subject : 'The map'} has ${count}`
    throw new Refusal(`${reason} when this was recorded.`)
  })
  return trail
}
