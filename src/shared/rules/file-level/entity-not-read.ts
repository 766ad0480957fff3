import { fileLevelOf } from '../../document/file-level'
import { entityMessage } from '../../model/unread'
import type { FileLevelRule } from './rule'

export const entityNotRead: FileLevelRule = {
  name: 'entity-not-read',
  title: 'An entity that is not expanded',
  help: "A reference such as `&roads;` between the top-level elements stands for text from the DOCTYPE or from another file. Lanewright keeps it but does not expand it, so that text is not checked, drawn or exported. Write it in the reference's place, as `xmllint --noent` does.",
  severity: 'warning',
  asam: [],
  check: (doc) => fileLevelOf(doc).entities.map(({ name, place }) => ({ message: `${entityMessage(name)}.`, place })),
}
