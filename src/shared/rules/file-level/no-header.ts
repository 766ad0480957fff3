import { blocksById } from '../../document/document'
import { fileLevelOf } from '../../document/file-level'
import type { Fix } from '../../finding'
import type { FileLevelRule } from './rule'

export const noHeader: FileLevelRule = {
  name: 'no-header',
  title: 'No header',
  help: 'Without a header, nothing says which revision the file is written in, and most simulators refuse it.',
  severity: 'error',
  asam: ['xml.fileheader_is_present'],
  check(doc, revision) {
    const { root, fault } = fileLevelOf(doc)
    if (
      !root ||
      fault ||
      blocksById(doc, 'header').length ||
      doc.blocks.some(({ name }) => name.toLowerCase() === 'header')
    )
      return []
    const fixes: Fix[] = [
      { title: `Add a header for 1.${revision}`, safe: false, actions: [{ action: 'add-header', revision }] },
    ]
    return [{ message: `The file has no <header>. It is judged as OpenDRIVE 1.${revision}.`, place: root.place, fixes }]
  },
}
