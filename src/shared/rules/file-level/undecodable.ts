import { landmarksOf } from '../../document/landmarks'
import { counted } from '../words'
import type { FileLevelRule } from './rule'

export const undecodable: FileLevelRule = {
  name: 'undecodable',
  title: "Bytes that are not in the file's encoding",
  help: 'Some bytes are not valid in the encoding that the file declares, which is UTF-8 if it declares none. They show as \ufffd and are saved unchanged, but a strict parser refuses the file.',
  severity: 'warning',
  asam: ['xml.valid_xml_document'],
  check(doc) {
    const found = landmarksOf(doc)
      .map((at) => doc.blocks[at]!)
      .filter((block) => block.undecodable >= 0)
    if (!found[0]) return []
    const more = found.length > 1 ? ` There are more in ${counted(found.length - 1, 'other part')} of the file.` : ''
    const message = `A character here is not valid in the file's encoding, or was lost earlier. Retype it, or declare the encoding that the file was written in.${more}`
    return [{ message, place: { key: found[0].key, path: '', offset: found[0].undecodable } }]
  },
}
