// A schema refuses even white space in an element that may have no children, and which those are differs by revision.
import { elementAt } from '../catalogue'
import { grammarBelow, grammarOf, type Grammar } from '../rules/schema/grammar'
import { commentTexts } from '../xml/comments'
import { tagEnd } from '../xml/tag'
import type { XmlNode } from '../xml/node'

/** Has such elements written anew, as one tag. A comment that was in one goes before it. `text` is the block's. */
export function closeEmptyElements(root: XmlNode, text: string, revision: number): void {
  const visit = (node: XmlNode, parent: Grammar): void => {
    const isOneTag = !node.children.length && (node.start < 0 || text[node.end - 2] === '/')
    const grammar = isOneTag ? undefined : grammarBelow(parent, node)
    if (!grammar || grammar.open) return
    for (const each of node.children) visit(each, grammar)
    if (node.children.length || node.text || grammar.slots.length || grammar.text) return
    const content = text.slice(tagEnd(text, node.start), text.lastIndexOf('<', node.end - 1))
    if (content) Object.assign(node, { start: -1, end: -1, comments: { before: commentTexts(content), last: [] } })
  }
  visit(root, grammarOf(elementAt([])!, revision))
}
