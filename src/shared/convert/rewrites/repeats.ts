// The schema of 1.5, alone, lets an object repeat only once. There, each further row is an object of its own.
import { setChildren } from '../../actions/tree'
import { children, detached } from '../../xml/node'
import { withoutLead } from '../kept/format'
import type { Rewrite } from './rewrite'

export const repeats: Rewrite = {
  visitors: ({ to }) =>
    to === 5
      ? {
          objects(node, rewriting) {
            for (const object of children(node, 'object')) {
              const rows = children(object, 'repeat')
              if (rows.length < 2) continue
              const singles = rows.map((row) => {
                const single = withoutLead(detached(object))
                setChildren(single, 'repeat', [detached(row)])
                return single
              })
              rewriting.replace(node, [object], singles)
            }
          },
        }
      : undefined,
}
