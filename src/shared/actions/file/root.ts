import { z } from 'zod'
import { childOrder } from '../../catalogue'
import { blocksNamed, documentOf, positionOfKey } from '../../document/document'
import { fileLevelOf } from '../../document/file-level'
import { splice } from '../../document/splice'
import { styleOf } from '../../document/style'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import { prefixAt } from '../../xml/prefix'
import { attributeSpan, tagEnd } from '../../xml/tag'
import { writeElement } from '../../xml/write'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { sortedByName } from '../schema-order'

/** Where the root's start tag stands. */
function rootTag({ doc }: Edit): { position: number; offset: number; text: string } {
  const { root, fault } = fileLevelOf(doc)
  if (!root || fault) throw new Refusal(`The file is not well-formed: ${fault?.message}`)
  const position = positionOfKey(doc, root.place.key)
  return { position, offset: root.place.offset!, text: doc.blocks[position]!.text }
}

export const removeRootAttribute = defineAction({
  name: 'remove-root-attribute',
  help: 'Removes an attribute of <OpenDRIVE> itself.',
  parameters: { name: z.string().describe("The attribute's name.") },
  run(edit, { name }) {
    const { position, offset, text } = rootTag(edit)
    const span = attributeSpan(text, offset, name)
    if (!span) throw new Refusal(`<OpenDRIVE> has no ${name}.`)
    const from = text.slice(0, span.start).trimEnd().length
    edit.doc = splice(edit.doc, { position, offset: from }, { position, offset: span.end }, '')
  },
})

export const addHeader = defineAction({
  name: 'add-header',
  help: 'Gives a file that has no header one that states a revision: 7 for OpenDRIVE 1.7.',
  parameters: { revision: z.int().min(1).max(9).describe('The minor revision.') },
  run(edit, { revision }) {
    if (blocksNamed(edit.doc, 'header').length) throw new Refusal('The file has a header already.')
    const { position, offset, text } = rootTag(edit)
    const end = tagEnd(text, offset)
    const prefix = prefixAt(text, offset)
    const style = { ...styleOf(edit.doc, Math.min(position + 1, edit.doc.blocks.length - 1)), prefix }
    const lead = style.newline && style.newline + style.indent
    const header = lead + writeElement(element('header', { revMajor: 1, revMinor: revision }), style, style.indent)
    const [from, added] =
      text[end - 2] === '/' ? [end - 2, `>${header}${style.newline}</${prefix}OpenDRIVE>`] : [end, header]
    edit.doc = splice(edit.doc, { position, offset: from }, { position, offset: end }, added)
  },
})

export const sortTopLevel = defineAction({
  name: 'sort-top-level',
  help: "Puts the top-level elements into the schema's order. Those of one kind keep theirs, and comments stay in place.",
  parameters: {},
  run(edit) {
    rootTag(edit)
    edit.doc = documentOf(sortedByName(edit.doc.blocks, childOrder([], edit.revision)))
  },
})
