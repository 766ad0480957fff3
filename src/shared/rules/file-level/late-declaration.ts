import { lateDeclarationIn } from '../../document/declaration'
import type { Fix } from '../../finding'
import type { FileLevelRule } from './rule'

export const lateDeclaration: FileLevelRule = {
  name: 'late-declaration',
  title: 'Something stands before the XML declaration',
  help: 'Nothing may come before `<?xml … ?>`, not even a comment or a blank line. Some simulators forgive that, as Lanewright does, but a strict parser refuses the file.',
  severity: 'warning',
  asam: ['xml.valid_xml_document'],
  check({ blocks: [first] }) {
    const span = lateDeclarationIn(first!)
    if (!span) return []
    const fixes: Fix[] = [
      { title: 'Move the declaration to the top', safe: true, actions: [{ action: 'move-declaration' }] },
    ]
    const place = { key: first!.key, path: '', offset: span.start }
    return [{ message: 'The XML declaration must be the very first thing in the file.', place, fixes }]
  },
}
