// The errors that an edit brought. Only its surroundings are checked, so the cost follows the edit and not the map.
import { takePairs } from '../diff/pairing'
import type { Block } from '../document/block'
import { changedElements } from '../document/difference'
import { documentOf, revisionOf, type MapDocument } from '../document/document'
import type { Finding } from '../finding'
import { pushTo } from '../lists'
import { Engine } from './engine'
import type { Pool } from './pool'

/** A rule reads from a road to its junction, to a connecting road, and to the arm beyond that. */
const REACH = 3
const REFERENCES =
  /(?:Id|Road|junction|roadAtStart|roadAtEnd|high|low)\s*=\s*["']([^"']*)|<(?:signal|object|controller|dependency|mainTrack|sideTrack)(?:Reference)?\s[^>]*?\bid\s*=\s*["']([^"']*)/g

/** The errors of `after` that `before` does not have, though perhaps with other figures or on a road with another id. */
export function errorsNotIn(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const left = { before: before.filter(isError), after: after.filter(isError) }
  takePairs(left, ({ rule, message }) => `${rule} ${message}`)
  takePairs(left, ({ rule, points: [point] }) => point && `${rule} ${point.map((value) => value.toFixed(1))}`)
  takePairs(left, ({ rule, place }) => `${rule} ${place.key} ${place.path}`)
  takePairs(left, ({ rule, place }) => `${rule} ${place.key}`)
  return left.after
}

const isError = ({ severity }: Finding): boolean => severity === 'error'

/** `after` must have been made from `before` by edits. */
export async function newErrors(before: MapDocument, after: MapDocument, pool: Pool): Promise<Finding[]> {
  if (before === after) return []
  const kept = revisionOf(before) === revisionOf(after) ? surroundings(before, after) : undefined
  // What is cut off at the rim gives both checks the same errors.
  const check = async (doc: MapDocument): Promise<readonly Finding[]> => {
    const isKept = (block: Block): boolean => (isLinked(block) ? (kept?.has(block) ?? true) : !!block.text.trim())
    const engine = new Engine(pool)
    await engine.update(documentOf(doc.blocks.filter(isKept)), { check: {}, once: true })
    return engine.findings
  }
  const now = await check(after)
  return now.some(isError) ? errorsNotIn(await check(before), now) : []
}

const isLinked = ({ name }: Block): boolean => name === 'road' || name === 'junction' || name === 'controller'

/** The changed blocks, and those a few references away. An id of another kind that is spelt alike only adds some more. */
function surroundings(before: MapDocument, after: MapDocument): Set<Block> {
  const changed = changedElements(before, after)
  const idsIn = new Map<Block, string[]>()
  const [naming, bearing] = [new Map<string, Block[]>(), new Map<string, Block[]>()]
  const borne = new Map<Block, string[]>()
  for (const block of [...after.blocks, ...changed.before].filter(isLinked)) {
    const [used, given] = [[], [block.id ?? '']] as [string[], string[]]
    for (const [, reference, own] of block.text.matchAll(REFERENCES))
      if (own !== undefined) given.push(own)
      else if (reference !== '-1') used.push(reference!)
    for (const id of used) pushTo(naming, id, block)
    for (const id of given) pushTo(bearing, id, block)
    idsIn.set(block, used)
    borne.set(block, given)
  }

  const found = new Set([...changed.before, ...changed.after])
  for (let step = 0; step < REACH; step++) {
    const blocks = [...found]
    const given = new Set(blocks.flatMap((block) => borne.get(block) ?? []))
    const used = new Set(blocks.flatMap((block) => idsIn.get(block) ?? []))
    for (const id of given) for (const block of naming.get(id) ?? []) found.add(block)
    for (const id of new Set([...given, ...used])) for (const block of bearing.get(id) ?? []) found.add(block)
  }
  return found
}
