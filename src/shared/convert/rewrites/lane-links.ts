// In 1.4 a lane names one lane at each end. It keeps the first, which is the only one that most readers follow anyway.
// The other lanes still name it, so the split or merge stays on the map.
import { FIRST_MULTIPLE_LINKS_REVISION } from '../../catalogue/revisions'
import { children } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const laneLinks: Rewrite = {
  visitors: ({ to }) =>
    to < FIRST_MULTIPLE_LINKS_REVISION
      ? {
          link(node, rewriting, parent) {
            if (parent.name !== 'lane') return
            for (const name of ['predecessor', 'successor']) rewriting.replace(node, children(node, name).slice(1))
          },
        }
      : undefined,
}
