import { map, road } from '../../support/tiny-map'
import type { Examples } from '../example'

const plain = map(road('1'))

export default {
  'file-storage': {
    broken: plain,
    repaired: plain,
    check: { targets: ['carla'], storage: { gzip: true, utf16: false } },
  },
} satisfies Examples
