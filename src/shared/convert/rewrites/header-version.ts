// The map's own version is a number until 1.5, which wants it as 1.00, and any text from 1.6.
import { toNumber } from '../../xml/node'
import type { Rewrite } from './rewrite'

export const headerVersion: Rewrite = {
  visitors: ({ to }) =>
    to === 5
      ? {
          header(node, rewriting) {
            const version = toNumber(node.attrs.version)
            if (version >= 0 && version < 10) rewriting.setAttribute(node, 'version', version.toFixed(2))
          },
        }
      : undefined,
}
