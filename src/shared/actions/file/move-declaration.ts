import { lateDeclarationIn } from '../../document/declaration'
import { replaceBlockText } from '../../document/splice'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'

export const moveDeclaration = defineAction({
  name: 'move-declaration',
  help: 'Moves the XML declaration to the very start of the file.',
  parameters: {},
  run(edit) {
    const [first] = edit.doc.blocks
    const span = lateDeclarationIn(first!)
    if (!span) throw new Refusal('Nothing stands before an XML declaration.')
    const { text } = first!
    edit.doc = replaceBlockText(
      edit.doc,
      0,
      text.slice(span.start, span.end) + text.slice(0, span.start).trimStart() + text.slice(span.end),
    )
  },
})
