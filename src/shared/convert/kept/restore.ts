import { drop } from '../../actions/tree'
import { children, type XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import { attributeSubject, digestOfElements, elementsSubject, isKeptData, revisionOfNote, unpacked } from './format'
import { attributeAlone, contextOf } from './hosts'
import { WHOLE, type Rewriting } from './rewriting'

export const OUTDATED = 'What an earlier conversion kept stays in userData, since the map was edited there afterwards.'

/** Puts back all that earlier conversions kept in a block, unless it was overtaken by edits. */
export function restoreIn(rewriting: Rewriting): void {
  const steps: (() => void)[] = []
  const visit = (host: XmlNode): void => {
    for (const each of host.children) {
      if (each.name !== 'userData') visit(each)
      if (!isKeptData(each)) continue
      each.children = each.children.filter((note) => {
        const restore = RESTORERS.get(note.name)
        const node = restore && nodeAt(host, note.attrs.in ?? '')
        const step = node && restore(note, node, rewriting)
        if (step) steps.push(step)
        else if (restore) rewriting.leave(OUTDATED)
        return !step
      })
      if (!each.children.length) steps.push(() => drop(host, (child) => child === each))
    }
  }
  // Paths and digests describe the tree as the last conversion left it, so all are read before any is acted on.
  visit(rewriting.root)
  for (const step of steps.toReversed()) step()
}

/** Gives the step that undoes a note, if the note still holds. */
type Restorer = (note: XmlNode, node: XmlNode, rewriting: Rewriting) => (() => void) | undefined

const restoreAttribute: Restorer = (note, node, rewriting) => {
  const { name, was, now, context, in: path = '' } = note.attrs
  if (!name || node.attrs[name] !== now) return undefined
  if (context !== contextOf(rewriting, path, [attributeAlone(name, was)])) return undefined
  return () => {
    if (was === undefined) delete node.attrs[name]
    else node.attrs[name] = was
    rewriting.setOrigin(node, name, revisionOfNote(note))
    rewriting.terms.remarks.restore(attributeSubject(node, name, was), rewriting.where)
  }
}

const restoreElements: Restorer = (note, node, rewriting) => {
  const { position, standIn, count, digest, context, in: path = '' } = note.attrs
  const originals = note.children.map(unpacked)
  const first = standIn === undefined ? undefined : nodeAt(node, standIn)
  const row = first ? children(node, first.name) : []
  const standIns = row.slice(row.indexOf(first!)).slice(0, Number(count))
  if (standIn !== undefined && digest !== digestOfElements(standIns)) return undefined
  if (context !== contextOf(rewriting, path, originals)) return undefined
  return () => {
    const gone = new Set(standIns)
    const at = first ? node.children.indexOf(first) : Number(position)
    const rest = node.children.filter((each) => !gone.has(each))
    node.children = rest.slice(0, at).concat(originals, rest.slice(at))
    for (const each of originals) rewriting.setOrigin(each, WHOLE, revisionOfNote(note))
    rewriting.terms.remarks.restore(elementsSubject(node.name, originals), rewriting.where)
  }
}

const RESTORERS = new Map([
  ['attribute', restoreAttribute],
  ['elements', restoreElements],
])
