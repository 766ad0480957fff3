// The file level is all that lies outside the top-level elements: the declaration, the root's tags and the text between elements.
import type { Place } from '../finding'
import { memoised } from '../memo'
import type { XmlNode } from '../xml/node'
import { parseElement } from '../xml/parse'
import { ANY_PREFIX, prefixAt } from '../xml/prefix'
import { ROOT } from '../xml/split'
import { tagEnd } from '../xml/tag'
import { forbiddenCharacter } from '../xml/well-formed'
import type { Block } from './block'
import type { MapDocument } from './document'
import { landmarksOf } from './landmarks'

export interface FileLevel {
  /** The root's attributes, with no children. Absent in a file that is not OpenDRIVE. */
  root?: { node: XmlNode; place: Place }
  /** The first place where the file level is not well-formed. */
  fault?: { message: string; place: Place }
  /** The first reference to each entity that stands between the elements. */
  entities: { name: string; place: Place }[]
}

const LITERAL = /<!--[^]*?-->|<\?[^]*?\?>|<!\[CDATA\[[^]*?\]\]>|<!DOCTYPE[^<>[]*(?:\[[^]*?\]\s*)?>/y
const ROOT_TAG = new RegExp(String.raw`<(/?)${ANY_PREFIX}${ROOT}(?![^\s<>/])`, 'y')
const ENTITY = /&(?!(?:amp|lt|gt|quot|apos);)([^\s#&;<]+);/g
/** More would only bury the other findings. */
const MOST_ENTITIES = 200
const SOLID = /\S/g

export const fileLevelOf = memoised((doc: MapDocument): FileLevel => new FileLevelReader().read(doc))

class FileLevelReader {
  private readonly result: FileLevel = { entities: [] }
  private state: 'before' | 'inside' | 'after' = 'before'
  private prefix = ''

  read(doc: MapDocument): FileLevel {
    const { blocks } = doc
    for (const at of landmarksOf(doc)) {
      const block = blocks[at]!
      if (!block.name) this.readGap(block)
      else if (this.state !== 'inside') this.fail(`<${block.name}> stands outside <${ROOT}>.`, block, 0)
    }
    const last = blocks.at(-1)!
    const end = Math.max(0, last.text.trimEnd().length - 1)
    // An element that is cut short has its own, more exact fault.
    if (this.state === 'inside' && !(last.name && parseElement(last.text).fault))
      this.fail(`The file ends before </${ROOT}>.`, last, end)
    if (this.state === 'before') this.fail(`There is no <${ROOT}> element.`, last, end)
    return this.result
  }

  private readGap(block: Block): void {
    const { text } = block
    const forbidden = forbiddenCharacter(text)
    if (forbidden) this.fail(forbidden.message, block, forbidden.offset)
    for (SOLID.lastIndex = 0; SOLID.test(text);) {
      const at = SOLID.lastIndex - 1
      LITERAL.lastIndex = ROOT_TAG.lastIndex = at
      if (text[at] !== '<') {
        if (this.state !== 'inside') this.fail(`Text stands outside <${ROOT}>.`, block, at)
        const next = text.indexOf('<', at)
        SOLID.lastIndex = next < 0 ? text.length : next
        this.readEntities(block, at, SOLID.lastIndex)
      } else if (LITERAL.test(text)) SOLID.lastIndex = LITERAL.lastIndex
      else if (ROOT_TAG.test(text)) SOLID.lastIndex = this.readRootTag(block, at)
      else {
        const what = text.startsWith('<!--', at)
          ? 'This comment is never closed.'
          : 'This tag is not finished, or closes nothing.'
        return this.fail(what, block, at)
      }
    }
  }

  private readEntities({ key, text }: Block, start: number, end: number): void {
    const { entities } = this.result
    for (const { 1: name, index } of text.slice(start, end).matchAll(ENTITY))
      if (entities.length < MOST_ENTITIES && !entities.some((each) => each.name === name))
        entities.push({ name: name!, place: { key, path: '', offset: start + index } })
  }

  private readRootTag(block: Block, at: number): number {
    const end = tagEnd(block.text, at)
    const tag = end < 0 ? `<${ROOT}>` : block.text.slice(at, end)
    const closing = block.text[at + 1] === '/'
    if (end < 0) this.fail('This tag is not finished: a quote or its ">" is missing.', block, at)
    if (this.state !== (closing ? 'inside' : 'before')) this.fail(`A file has only one <${ROOT}> element.`, block, at)
    const prefix = prefixAt(block.text, at)
    if (!closing) this.prefix = prefix
    else if (prefix !== this.prefix)
      this.fail(`</${prefix}${ROOT}> stands where </${this.prefix}${ROOT}> is expected.`, block, at)
    this.state = closing || tag.endsWith('/>') ? 'after' : 'inside'
    if (!closing) {
      const { root, fault } = parseElement(tag.replace(/\/?>$/, '/>'))
      if (fault) this.fail(fault.message, block, at + fault.offset)
      const node = root ?? { name: ROOT, attrs: {}, children: [], start: 0, end: 0 }
      this.result.root ??= { node, place: { key: block.key, path: '', offset: at } }
    }
    return Math.max(end, at + 1)
  }

  private fail(message: string, block: Block, offset: number): void {
    this.result.fault ??= { message, place: { key: block.key, path: '', offset } }
  }
}
