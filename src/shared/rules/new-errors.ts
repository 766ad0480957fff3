// The errors that an edit adds, found by judging only the blocks around it.
import { parseBlock, type Block } from '../document/block'
import { changedElements } from '../document/difference'
import { blockByKey, positionOfKey, revisionOf, type MapDocument } from '../document/document'
import type { Finding } from '../finding'
import { cachedByBlock } from '../document/block-cache'
import { namesIn, type Names } from '../network/names'
import { summarise, type Summary } from '../network/summary'
import { checkBlock } from './check-block'
import { Judge } from './network/judge'
import { NETWORK_RULES } from './network/list'
import { Scene } from './network/rule'
import { DEFAULT_TOLERANCES } from './rule'

/** The blocks that these name or are named by. */
export type Related = (doc: MapDocument, blocks: Block[]) => Block[]

const NEVER_ERRORS = NETWORK_RULES.filter(({ severity }) => severity !== 'error').map(({ name }) => name)

interface Reading {
  summary?: Summary
  /** By revision. */
  names: Names[]
  errors: Finding[][]
}

/** The steps of a drag judge the same neighbours again and again. */
const readingOf = cachedByBlock(4_000_000, (block): Reading => {
  const { root } = parseBlock(block)
  return { summary: root && summarise(block.key, root), names: [], errors: [] }
})

/**
 * For each rule that finds more errors after an edit than before, its errors, the new ones first. Errors are
 * counted rather than matched, since an edit may rename or split what an old one is about.
 */
export function newErrors(before: MapDocument, after: MapDocument, related: Related): Finding[] {
  const changed = changedElements(before, after)
  const own = new Set([...changed.before, ...changed.after].map(({ key }) => key))
  // Both maps are judged on the same blocks, so what is missing at the edge of those is missing from both.
  const widened = (keys: Set<number>): Set<number> =>
    new Set([...keys, ...[before, after].flatMap((doc) => related(doc, blocksOf(doc, keys))).map(({ key }) => key)])
  const judged = widened(own)
  const known = widened(judged)
  const now = errorsIn(after, own, judged, known)
  if (!now.length) return []
  const old = errorsIn(before, own, judged, known)
  const count = (findings: Finding[], rule: string): number => findings.filter((each) => each.rule === rule).length
  const grown = new Set([...new Set(now.map(({ rule }) => rule))].filter((rule) => count(now, rule) > count(old, rule)))
  const said = new Set(old.map(({ message }) => message))
  return now
    .filter(({ rule }) => grown.has(rule))
    .sort((a, b) => Number(said.has(a.message)) - Number(said.has(b.message)))
}

function blocksOf(doc: MapDocument, keys: Set<number>): Block[] {
  return [...keys]
    .flatMap((key) => blockByKey(doc, key) ?? [])
    .sort((a, b) => positionOfKey(doc, a.key) - positionOfKey(doc, b.key))
}

function errorsIn(doc: MapDocument, own: Set<number>, judged: Set<number>, known: Set<number>): Finding[] {
  const revision = revisionOf(doc)
  const scene = new Scene(revision, DEFAULT_TOLERANCES)
  scene.doc = doc
  scene.tracker.watching = false
  const isError = ({ severity }: Finding): boolean => severity === 'error'
  const findings = blocksOf(doc, known).flatMap((block) => {
    const { summary, names, errors } = readingOf(block)
    if (!(revision in names)) {
      const { root } = parseBlock(block)
      if (root) names[revision] = namesIn(root, revision)
    }
    scene.put(block.key, summary, names[revision])
    return own.has(block.key)
      ? (errors[revision] ??= checkBlock(block.key, parseBlock(block), revision, {}).filter(isError))
      : []
  })
  const judge = new Judge(scene, NEVER_ERRORS)
  return [...findings, ...blocksOf(doc, judged).flatMap(({ key }) => judge.block(scene.entry(key)!).filter(isError))]
}
