// One road can be megabytes long, and a keystroke changes one tag of it. So only the siblings around a change are read
// again, between the tags of their ancestors, and the rest of the tree comes from the last reading.
import type { XmlNode } from './node'
import { tagEnd, type Span } from './tag'
import { syntaxFault, unfinishedTag, type Parsed } from './well-formed'

export interface ParsedText {
  text: string
  root: XmlNode
}

/** From so many characters on, an element is worth reading and meshing in parts. */
export const LONG_TEXT = 100_000

/** What is read again is no longer than this, or the whole text may as well be. */
const MOST_CHARACTERS = 20_000
const STRIDES = [4096, 64, 1]

/** What `parse` would make of `text`, or undefined where the earlier reading is no help. */
export function amended(earlier: ParsedText, text: string, parse: (text: string) => Parsed): Parsed | undefined {
  const { text: old, root } = earlier
  const shift = text.length - old.length
  const change = changedSpan(old, text)
  const trail = containersOf(earlier, change)
  const parent = trail.at(-1)
  if (!parent || parent.isMarkup) return undefined
  const before = parent.children.filter(({ end }) => end <= change.start)
  const after = parent.children.filter(({ start }) => start >= change.end)
  const start = before.at(-1)?.end ?? contentOf(old, parent).start
  const end = (after[0]?.start ?? contentOf(old, parent).end) + shift
  if (end - start > MOST_CHARACTERS) return undefined

  const opening = trail.map(({ name }) => `<${name}>`).join('')
  const closing = trail.map(({ name }) => `</${name}>`).reverse()
  /** The parent, with only this in it. */
  const holding = (inner: string): XmlNode | undefined => {
    // A copy, since the tree's values would be slices of this text, and keep all of it in memory.
    let node = parse(JSON.parse(JSON.stringify(opening + inner + closing.join(''))) as string).root
    for (let depth = 1; depth < trail.length; depth++) node = node?.children[0]
    // What was typed may close the parent and open another.
    return node?.end === opening.length + inner.length + closing[0]!.length ? node : undefined
  }
  const content = text.slice(start, end)
  const made = holding(content)
  if (!made) {
    // The validator stops at an unfinished tag, so the rest of the text need not be copied for it.
    const fault = syntaxFault(opening + (unfinishedTag(content) ? content : text.slice(start)))
    const offset = fault ? fault.offset - opening.length : -1
    return offset < 0 ? undefined : { fault: { message: fault!.message, offset: start + offset } }
  }
  // Some of its text may lie between other children.
  if (parent.text && parent.text !== holding(old.slice(start, end - shift))?.text) return undefined

  const rebuilt = (node: XmlNode): XmlNode => {
    if (!trail.includes(node)) return node.start < start ? node : moved(node, shift)
    const children =
      node === parent
        ? before.concat(
            made.children.map((each) => moved(each, start - opening.length)),
            after.map((each) => moved(each, shift)),
          )
        : node.children.map(rebuilt)
    return nodeLike(node, children, node.start, node.end + shift, node === parent ? made.text : node.text)
  }
  return { root: rebuilt(root) }
}

/** The elements that have a span between their start and end tags, outermost first. */
function containersOf({ text, root }: ParsedText, span: Span): XmlNode[] {
  const holds = ({ start, end }: Span): boolean => start <= span.start && span.end <= end
  const trail: XmlNode[] = []
  for (let node = root as XmlNode | undefined; node && holds(contentOf(text, node)); node = node.children.find(holds))
    trail.push(node)
  return trail
}

/** Between the start and end tags. For an element that is one tag, this span ends before it starts. */
function contentOf(text: string, { start, end }: XmlNode): Span {
  return { start: tagEnd(text, start), end: text.lastIndexOf('<', end - 1) }
}

function moved(node: XmlNode, by: number): XmlNode {
  if (!by) return node
  const children = node.children.length ? node.children.map((each) => moved(each, by)) : node.children
  return nodeLike(node, children, node.start + by, node.end + by, node.text)
}

function nodeLike(like: XmlNode, children: XmlNode[], start: number, end: number, text?: string): XmlNode {
  const node: XmlNode = { name: like.name, attrs: like.attrs, children, start, end }
  if (text) node.text = text
  if (like.isMarkup) node.isMarkup = true
  return node
}

/** The span of `old` that differs from `text`. */
function changedSpan(old: string, text: string): Span {
  const most = Math.min(text.length, old.length)
  const start = agreeing(most, (from, to) => old.slice(from, to) === text.slice(from, to))
  const fromEnd = (whole: string, from: number, to: number): string =>
    whole.slice(whole.length - to, whole.length - from)
  const tail = agreeing(most - start, (from, to) => fromEnd(old, from, to) === fromEnd(text, from, to))
  return { start, end: old.length - tail }
}

/** The length of the longest stretch from 0 on that is the same. Long pieces are compared far quicker than characters. */
function agreeing(most: number, same: (from: number, to: number) => boolean): number {
  let length = 0
  for (const stride of STRIDES) while (length + stride <= most && same(length, length + stride)) length += stride
  return length
}
