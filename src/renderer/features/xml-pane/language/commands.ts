import type { TextRange } from '../../../../shared/document/lines'
import { format } from '../../../../shared/language/format'
import { Refusal } from '../../../../shared/refusal'
import type { Command } from '../../../controls/command'
import { useEditor } from '../../../editor/editor'
import { commitGesture, replaceDocument } from '../../../editor/edits'
import { notify } from '../../../ui/notices'
import { useXmlSettings } from './settings'

export function formatXml(range?: TextRange): void {
  commitGesture()
  const { doc } = useEditor.getState()
  try {
    const formatted = format(doc, range)
    if (formatted === doc) notify('The XML is formatted already.')
    else replaceDocument('Format XML', formatted)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    notify(error.message, 'refusal')
  }
}

export const XML_COMMANDS: Command[] = [
  { id: 'format-xml', label: 'Format XML', menu: 'Edit', group: 'xml', keys: ['Alt+Shift+F'], run: () => formatXml() },
  {
    id: 'xml-hints',
    label: 'Hints in the XML',
    menu: 'View',
    group: 'xml',
    checked: () => useXmlSettings.getState().hints,
    run: () => useXmlSettings.setState(({ hints }) => ({ hints: !hints })),
  },
]
