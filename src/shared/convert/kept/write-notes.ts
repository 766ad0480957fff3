import { pushTo } from '../../lists'
import { quoted } from '../../rules/words'
import { children, element, type XmlNode } from '../../xml/node'
import { pathOfTrail, step } from '../../xml/path'
import { attributeSubject, digestOfElements, elementsSubject, isWord, keptData, packed } from './format'
import { attributeAlone, contextOf, isHost } from './hosts'
import type { AttributeNote, ElementsNote, Rewriting } from './rewriting'

/** Writes a block's notes into its tree, once nothing else will change there. */
export function writeNotes(rewriting: Rewriting): void {
  const { root, notes } = rewriting
  if (!notes.length) return
  const trails = trailsFromHosts(root, new Set(notes.map(({ node }) => node)))
  // What was changed in an element that was then kept whole is kept with it, as it was.
  for (const note of notes.toReversed()) if (!trails.has(note.node)) undo(note)

  const byHost = new Map<XmlNode, XmlNode[]>()
  for (const note of notes) {
    const trail = trails.get(note.node)
    if (!trail) continue
    const path = pathOfTrail(trail)
    const common = { revision: `1.${note.revision}`, in: path || undefined }
    const written = 'name' in note ? ofAttribute(note, path, rewriting) : ofElements(note, path, rewriting)
    pushTo(byHost, trail[0]!, element(written.name, { ...common, ...written.attrs }, written.children))
  }
  for (const [host, written] of byHost) host.children.push(keptData(written))
}

/** For each wanted element that is still in the tree: the way from its host down to it. */
function trailsFromHosts(root: XmlNode, wanted: Set<XmlNode>): Map<XmlNode, XmlNode[]> {
  const trails = new Map<XmlNode, XmlNode[]>()
  const visit = (trail: XmlNode[]): void => {
    const node = trail.at(-1)!
    if (wanted.has(node)) trails.set(node, trail)
    if (node.name !== 'userData')
      for (const each of node.children) visit(isHost(each, node) ? [each] : [...trail, each])
  }
  visit([root])
  return trails
}

function undo(note: AttributeNote | ElementsNote): void {
  const { node } = note
  if (!('name' in note)) {
    const rest = node.children.filter((each) => !note.standIns.includes(each))
    node.children = rest.slice(0, note.position).concat(note.originals, rest.slice(note.position))
  } else if (note.was === undefined) delete node.attrs[note.name]
  else node.attrs[note.name] = note.was
}

function ofAttribute({ node, name, was }: AttributeNote, path: string, rewriting: Rewriting): XmlNode {
  const now = node.attrs[name]
  const standIn =
    now === undefined ? undefined : isWord(name, now) ? quoted(now) : name === 'id' ? 'a free id' : 'a number'
  rewriting.terms.remarks.keep(attributeSubject(node, name, was), standIn, rewriting.where)
  return element('attribute', { name, was, now, context: contextOf(rewriting, path, [attributeAlone(name, was)]) })
}

function ofElements(
  { node, originals, standIns, position }: ElementsNote,
  path: string,
  rewriting: Rewriting,
): XmlNode {
  const [first] = standIns
  rewriting.terms.remarks.keep(elementsSubject(node.name, originals), first && `<${first.name}>`, rewriting.where)
  const standIn = first && {
    standIn: step(first.name, children(node, first.name).indexOf(first)),
    count: standIns.length,
    digest: digestOfElements(standIns),
  }
  const context = contextOf(rewriting, path, originals)
  return element('elements', { position, ...standIn, context }, originals.map(packed))
}
