import { map, road } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const plain = map(road('1'))

export default {
  'xml-syntax': brokenBy(plain, '</planView>', '</planview>'),
} satisfies Examples
