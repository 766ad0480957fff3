import type { TextRange } from '../../../../shared/document/lines'
import { format } from '../../../../shared/language/format'
import type { Command } from '../../../controls/command'
import type { Editor } from '../../../editor/editor'
import { xmlSettings } from './settings'

export function formatXml(editor: Editor, range?: TextRange): void {
  editor.edits.commitGesture()
  const { doc } = editor
  const formatted = editor.notices.sayingRefusal(() => format(doc, range))
  if (formatted === doc) editor.notices.say('The XML is formatted already.')
  else if (formatted) editor.edits.replaceDocument('Format XML', formatted)
}

export const XML_COMMANDS: Command[] = [
  {
    id: 'format-xml',
    label: 'Format XML',
    menu: 'Edit',
    group: 'xml',
    keys: ['Alt+Shift+F'],
    run: (editor) => formatXml(editor),
  },
  {
    id: 'xml-hints',
    label: 'Hints in the XML',
    menu: 'View',
    group: 'xml',
    checked: () => xmlSettings.getState().hints,
    run: () => xmlSettings.setState(({ hints }) => ({ hints: !hints })),
  },
]
