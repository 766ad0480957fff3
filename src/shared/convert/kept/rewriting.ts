// One top-level element on its way to another revision. A change that loses nothing is made on the tree directly. Any
// other goes through these methods, which note what was there, so that a later conversion can put it back.
import { parseBlock, type Block } from '../../document/block'
import { detachedWithComments } from '../../xml/comments'
import type { XmlNode } from '../../xml/node'
import type { Remarks } from './remarks'
import type { Surroundings } from './surroundings'

/** What all blocks of one conversion share. */
export interface Terms {
  /** Minor revisions. */
  from: number
  to: number
  map: Surroundings
  remarks: Remarks
}

interface Noted {
  /** The element whose attribute or children changed. */
  node: XmlNode
  /** The revision in which the map's author wrote it. */
  revision: number
}

export interface AttributeNote extends Noted {
  name: string
  was: string | undefined
}

export interface ElementsNote extends Noted {
  originals: XmlNode[]
  /** All of one name, and in a row. */
  standIns: XmlNode[]
  /** Among all children. */
  position: number
}

/** In place of an attribute's name, for the element itself. */
export const WHOLE = ''

export class Rewriting {
  readonly notes: (AttributeNote | ElementsNote)[] = []
  /** The revision has no place for the block at all, so the header keeps it. */
  isKeptWhole = false
  /** For each element that has notes: the attributes that they are about. */
  private readonly noted = new Map<XmlNode, Set<string>>()
  private readonly origins = new Map<XmlNode, Map<string, number>>()
  /** All that is in a stand-in, with its note. Changes there need no note, since the original is kept whole. */
  private readonly standIns = new Map<XmlNode, ElementsNote>()

  constructor(
    /** A plain copy of the block's tree. */
    readonly root: XmlNode,
    private readonly block: Block,
    readonly terms: Terms,
  ) {
    // An element that moves into a note, or out of one, is written anew.
    if (block.text.includes('<!--')) copyComments(detachedWithComments(block.text, parseBlock(block).root!), root)
  }

  get where(): string {
    return whereIs(this.block)
  }

  /** Sets an attribute or, with undefined, removes it. Returns whether it did. */
  setAttribute(node: XmlNode, name: string, value: string | undefined): boolean {
    const [was, origin] = [node.attrs[name], this.originOf(node, name)]
    if (was === value || this.isAuthors(origin)) return false
    if (!this.noted.get(node)?.has(name) && !this.standIns.has(node))
      this.note({ node, name, was, revision: origin ?? this.terms.from })
    if (value === undefined) delete node.attrs[name]
    else node.attrs[name] = value
    return true
  }

  /** Takes children out, and puts new elements in the place of the first. Returns whether it did. */
  replace(parent: XmlNode, originals: XmlNode[], standIns: XmlNode[] = []): boolean {
    const origin = originals.map((each) => this.originOf(each, WHOLE)).find((each) => each !== undefined)
    const position = originals[0] ? parent.children.indexOf(originals[0]) : parent.children.length
    if (position < 0 || this.isAuthors(origin) || !(originals.length + standIns.length)) return false
    const gone = new Set(originals)
    const swap = (nodes: XmlNode[]): XmlNode[] =>
      nodes.flatMap((each) => (each === originals[0] ? standIns : gone.has(each) ? [] : each))
    parent.children = originals.length ? swap(parent.children) : [...parent.children, ...standIns]

    let note = this.standIns.get(parent) ?? this.standIns.get(originals[0]!)
    if (note) note.standIns = swap(note.standIns)
    else this.note((note = { node: parent, originals, standIns, position, revision: origin ?? this.terms.from }))
    const mark = (node: XmlNode): void => {
      this.standIns.set(node, note)
      node.children.forEach(mark)
    }
    standIns.forEach(mark)
    return true
  }

  /** Whether a note is about the element, which must then not vanish unnoted. */
  isNoted(node: XmlNode): boolean {
    return this.standIns.has(node) || this.noted.has(node)
  }

  /** Tells of something that cannot be made right. */
  leave(message: string): void {
    this.terms.remarks.leave(message, this.where)
  }

  /** Of an attribute or element that was put back: the revision in which it was written. */
  originOf(node: XmlNode, name: string): number | undefined {
    return this.origins.get(node)?.get(name)
  }

  setOrigin(node: XmlNode, name: string, revision: number): void {
    this.origins.set(node, (this.origins.get(node) ?? new Map<string, number>()).set(name, revision))
  }

  private note(note: AttributeNote | ElementsNote): void {
    this.notes.push(note)
    this.noted.set(note.node, (this.noted.get(note.node) ?? new Set<string>()).add('name' in note ? note.name : WHOLE))
  }

  /** Back in the revision that it was written in, a thing stays as its author had it, valid or not. */
  private isAuthors(origin: number | undefined): boolean {
    return origin === this.terms.to
  }
}

export function whereIs({ name, id }: Pick<Block, 'name' | 'id'>): string {
  return id === undefined ? `the ${name}` : `${name} ${id}`
}

function copyComments(from: XmlNode, to: XmlNode): void {
  to.comments = from.comments
  from.children.forEach((each, i) => copyComments(each, to.children[i]!))
}
