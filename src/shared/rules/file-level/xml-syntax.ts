import { fileLevelOf } from '../../document/file-level'
import type { Finding, Place } from '../../finding'
import { fileFinding } from './finding'
import type { FileLevelRule } from './rule'

export const xmlSyntax: FileLevelRule = {
  name: 'xml-syntax',
  title: 'Not well-formed XML',
  help: 'The text breaks the rules of XML itself, so no simulator reads the file. Other rules pass over the damaged element.',
  severity: 'error',
  asam: ['xml.valid_xml_document'],
  check(doc) {
    const { root, fault } = fileLevelOf(doc)
    return root && fault ? [fault] : []
  },
}

export function syntaxFinding(message: string, place: Place): Finding {
  return fileFinding(xmlSyntax, message, place)
}
