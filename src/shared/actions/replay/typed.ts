// What was typed between two documents, as the smallest changes of elements and attributes.
import { diffArrays, diffLines } from 'diff'
import { childOrder } from '../../catalogue'
import { LINE_BREAK, parseBlock, type Block } from '../../document/block'
import { changedElements } from '../../document/difference'
import { blockByKey, revisionOf, type MapDocument } from '../../document/document'
import { refOf, type BlockRef } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import { children, type XmlNode } from '../../xml/node'
import { joinPath, step } from '../../xml/path'
import { changedAttributes, pairChildren, sameContent, type Pairing } from './pair'

/** Comments, layout and what lies between top-level elements are no part of it. */
export function typedBetween(before: MapDocument, after: MapDocument): ActionCall[] {
  const changed = changedElements(before, after)
  // The last goes first, so that what becomes of a duplicate id does not renumber its namesakes.
  const edits = changed.before.reverse().flatMap((old): ActionCall[] => {
    const now = blockByKey(after, old.key)
    const ref = refOf(before, old)
    if (!now) return [{ action: 'remove-element', in: ref }]
    const [was, is] = [parseBlock(old).root, parseBlock(now).root]
    if (was && is) return changesIn({ ref, text: now.text, revision: revisionOf(after) }, was, is, '', [is.name])
    return is ? [{ action: 'replace-text', in: ref, ...replacement(old, now) }] : []
  })
  const added = changed.after.filter((block) => !blockByKey(before, block.key) && parseBlock(block).root)
  return [...edits, ...added.map(({ text }): ActionCall => ({ action: 'add-top-level', xml: text }))]
}

interface Context {
  ref: BlockRef
  /** Of the later block. */
  text: string
  revision: number
}

/** Inner elements go first and an element's own name last, so that each path holds when its turn comes. */
function changesIn(context: Context, before: XmlNode, after: XmlNode, path: string, names: string[]): ActionCall[] {
  if (sameContent(before, after)) return []
  const { ref, text } = context
  const target = { in: ref, ...(path && { path }) }
  const { pairs, removed, added } = withoutMoves(pairChildren(before, after))
  const pathOf = (node: XmlNode): string => joinPath(path, step(node.name, children(before, node.name).indexOf(node)))
  const becomes = new Map(pairs)
  const gone = new Set(removed)
  // Later siblings go first, since removing or renaming one renumbers those after it.
  const calls = before.children.toReversed().flatMap((old): ActionCall[] => {
    const now = becomes.get(old)!
    if (gone.has(old)) return [{ action: 'remove-element', in: ref, path: pathOf(old) }]
    return sameContent(old, now) ? [] : changesIn(context, old, now, pathOf(old), [...names, now.name])
  })
  if (before.text !== after.text && pairs.length === 0)
    calls.push({ action: 'set-text', ...target, text: after.text ?? '' })
  for (const node of added) {
    const kin = children(after, node.name)
    const index = kin.indexOf(node)
    const isLast = kin.slice(index).every((each) => added.includes(each))
    calls.push({ action: 'add-element', ...target, xml: text.slice(node.start, node.end), ...(!isLast && { index }) })
  }
  const order = childOrder(names, context.revision)
  if (
    !isInOrder(before, order) &&
    isInOrder(after, order) &&
    pairs.some(([old], i) => i && old.start < pairs[i - 1]![0].start)
  )
    calls.push({ action: 'sort-elements', in: ref, paths: [path] })
  const values = Object.fromEntries(changedAttributes(before, after).map((name) => [name, after.attrs[name] ?? null]))
  if (Object.keys(values).length) calls.push({ action: 'set-attributes', ...target, values })
  if (before.name !== after.name) calls.push({ action: 'rename', in: ref, paths: [path], to: after.name })
  return calls
}

function isInOrder(parent: XmlNode, order: string[]): boolean {
  const ranks = parent.children.map(({ name }) => order.indexOf(name)).filter((rank) => rank >= 0)
  return ranks.every((rank, i) => !i || ranks[i - 1]! <= rank)
}

/** An element that was moved past others of its kind counts as removed and added. */
function withoutMoves({ pairs, removed, added }: Pairing): Pairing {
  const moved = new Set(
    [...new Set(pairs.map(([, now]) => now.name))].flatMap((name) => {
      const later = pairs.filter(([, now]) => now.name === name)
      const earlier = later.toSorted(([a], [b]) => a.start - b.start)
      return diffArrays(earlier, later).flatMap((part) => (part.added ? part.value : []))
    }),
  )
  return {
    pairs: pairs.filter((pair) => !moved.has(pair)),
    removed: [...removed, ...[...moved].map(([old]) => old)],
    added: [...added, ...[...moved].map(([, now]) => now)].sort((a, b) => a.start - b.start),
  }
}

/** For text that had no tree: whole lines, from the first that changed to the last, with enough around to be unique. */
function replacement(before: Block, after: Block): { old: string; new: string } {
  const [old, now] = [before.text.replace(LINE_BREAK, '\n'), after.text.replace(LINE_BREAK, '\n')]
  const parts = diffLines(old, now, { maxEditLength: 2000 }) ?? []
  const common = (part?: { added: boolean; removed: boolean; value: string }): number =>
    part && !part.added && !part.removed ? part.value.length : 0
  let [head, tail] = [common(parts[0]), common(parts.at(-1))]
  const stretch = (text: string): string => text.slice(head, text.length - tail)
  while (!stretch(old) || old.indexOf(stretch(old)) !== old.lastIndexOf(stretch(old))) {
    head = head > 1 ? old.lastIndexOf('\n', head - 2) + 1 : 0
    tail = old.length - (old.indexOf('\n', old.length - tail) + 1 || old.length)
  }
  return { old: stretch(old), new: stretch(now) }
}
