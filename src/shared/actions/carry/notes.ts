// Notes are user data and comments, which no action reads and none may lose.
import { parseBlock, type Block } from '../../document/block'
import { changedElements } from '../../document/difference'
import { blockByKey, positionOfKey, type MapDocument } from '../../document/document'
import { replaceBlockText } from '../../document/splice'
import { holders } from '../../network/mentions'
import { commentsIn, commentTexts, type Comment } from '../../xml/comments'
import { detached, type XmlNode } from '../../xml/node'
import { follow, pathOfTrail, trailAt } from '../../xml/path'
import type { Edit } from '../edit'
import { rework, toggle, walk } from '../tree'

const NOTES = new Set(['userData', 'include', 'dataQuality'])
const ANY_NOTE = /[<:](userData|include|dataQuality)\b/

export const isNote = ({ name }: XmlNode): boolean => NOTES.has(name)

/** At any depth, except inside other notes. */
export function notesIn(parent: XmlNode): XmlNode[] {
  return parent.children.flatMap((node) => (isNote(node) ? [node] : notesIn(node)))
}

/** Equal for two notes with the same content, even if one's road has been reversed. */
export function noteKey({ name, attrs, text, children }: XmlNode): string {
  const way = attrs.travelDir === 'backward' ? { travelDir: 'forward' } : {}
  return JSON.stringify([name, { ...attrs, ...way }, text, children.map(noteKey)])
}

/** Those directly in `other` that `node` does not have. */
export function newNotes(node: XmlNode, other: XmlNode): XmlNode[] {
  const known = new Set(node.children.filter(isNote).map(noteKey))
  return other.children.filter((each) => isNote(each) && !known.has(noteKey(each)))
}

/** RoadRunner says in a lane's user data whether its traffic runs along s. */
export function turnTravelDirection(lane: XmlNode): void {
  for (const node of lane.children.filter(isNote).flatMap(({ children }) => children))
    if (node.name === 'vectorLane') toggle(node, 'travelDir', 'forward', 'backward')
}

/**
 * Puts back the user data and comments of elements that were dropped or written anew since `before`. Each goes to the
 * element that it was in where that still exists, and else to the road or junction.
 */
export function keepNotes(edit: Edit, before: MapDocument): void {
  const { before: old, after } = changedElements(before, edit.doc)
  const newKeyOf = ({ key }: Block): number | undefined =>
    [key, edit.pending.heirs.get(key)].find((each) => each !== undefined && blockByKey(edit.doc, each))
  const surviving = old.filter((block) => newKeyOf(block) !== undefined)

  const described = surviving.filter(({ text }) => ANY_NOTE.test(text))
  const keysIn = (blocks: Block[]): Set<string> =>
    new Set(blocks.flatMap((block) => (ANY_NOTE.test(block.text) ? notesOf(block).map(noteKey) : [])))
  const present = keysIn(described.length ? after : [])
  for (const block of described) {
    const lost = notesOf(block).filter((note) => !present.has(noteKey(note)) && present.add(noteKey(note)))
    if (!lost.length) continue
    rework(edit, blockByKey(edit.doc, newKeyOf(block)!)!, (root) => {
      for (const note of lost) ownerIn(root, trailAt(parseBlock(block).root!, note.start)).children.push(detached(note))
    })
  }

  // Comments are counted by their text, since equal ones cannot be told apart.
  const plain = (comment: string): string => comment.replace(/\s+/g, ' ')
  const left = new Map<string, number>()
  const commented = surviving.filter(({ text }) => text.includes('<!--'))
  for (const { text } of commented.length ? after : [])
    for (const comment of commentTexts(text).map(plain)) left.set(comment, (left.get(comment) ?? 0) + 1)
  for (const block of commented) {
    const { root } = parseBlock(block)
    for (const comment of root ? commentsIn(block.text, root) : []) {
      const count = left.get(plain(comment.text)) ?? 0
      if (count) left.set(plain(comment.text), count - 1)
      else restoreComment(edit, newKeyOf(block)!, comment)
    }
  }
}

function notesOf(block: Block): XmlNode[] {
  const { root } = parseBlock(block)
  return root ? notesIn(root) : []
}

/** Elements that are found again by their id. */
const NAMED = new Set(['signal', 'object'])

function itemIn(root: XmlNode, { name, attrs }: XmlNode): XmlNode | undefined {
  let found: XmlNode | undefined
  if (NAMED.has(name)) walk(root, (node) => void (node.name === name && node.attrs.id === attrs.id && (found ??= node)))
  return found
}

function ownerIn(root: XmlNode, trail: XmlNode[]): XmlNode {
  return trail.map((node) => itemIn(root, node)).findLast(Boolean) ?? root
}

/** Before the signal or object that it was about, or else as near to its old place as the block still has. */
function restoreComment(edit: Edit, key: number, { text, trail, next }: Comment): void {
  const about = [...trail, ...(next ? [next] : [])]
  const item = about.find(({ name }) => NAMED.has(name))
  const blocks = [blockByKey(edit.doc, key)!, ...(item ? holders(edit.doc, item.name, item.attrs.id ?? '') : [])]
  const block = blocks.find((each) => item && itemIn(edit.tree(each), item)) ?? blocks[0]!
  const root = edit.tree(block)
  const near = follow(root, pathOfTrail(about)).at(-1)!
  const anchor = (item && itemIn(root, item)) ?? (near === root ? root.children[0] : near)
  if (!anchor) return
  const lead = /(\r\n?|\n)?[ \t]*$/.exec(block.text.slice(Math.max(0, anchor.start - 200), anchor.start))![0]
  const written = `${block.text.slice(0, anchor.start)}<!--${text}-->${lead}${block.text.slice(anchor.start)}`
  edit.doc = replaceBlockText(edit.doc, positionOfKey(edit.doc, block.key), written)
}
