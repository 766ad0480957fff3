import { fileLevelOf } from '../../document/file-level'
import type { FileLevelRule } from './rule'

export const notOpenDrive: FileLevelRule = {
  name: 'not-opendrive',
  title: 'Not an OpenDRIVE file',
  help: 'The root element is not `<OpenDRIVE>`. On the command line, this is also the one finding of a file that cannot be read at all.',
  severity: 'error',
  asam: ['xml.root_tag_is_opendrive'],
  check(doc) {
    if (fileLevelOf(doc).root) return []
    const { key } = doc.blocks.find(({ name }) => name) ?? doc.blocks[0]!
    return [{ message: 'The file has no <OpenDRIVE> element around its content.', place: { key, path: '', offset: 0 } }]
  },
}
