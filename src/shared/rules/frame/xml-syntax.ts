import type { Finding, Place } from '../../finding'
import type { RuleInfo } from '../rule'
import { fileFinding } from './finding'

export const xmlSyntax: RuleInfo = {
  name: 'xml-syntax',
  title: 'Not well-formed XML',
  help: 'The text breaks the rules of XML itself, so no simulator reads the file. Other rules pass over the damaged element.',
  severity: 'error',
  asam: ['xml.valid_xml_document'],
}

export function syntaxFinding(message: string, place: Place): Finding {
  return fileFinding(xmlSyntax, message, place)
}
