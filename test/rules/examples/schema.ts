import { cubic, lane, map, mapOfRevision, road, swap, tag } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const plain = map(road('1'))
const elevation = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2))
const banked = tag('lateralProfile', {}, cubic('superelevation', { s: 0 }, 0.02))
const pole = tag('object', { id: 1, type: 'pole', s: 10, t: 5, zOffset: 0, radius: 0.1 })

export default {
  'bad-value': brokenBy(plain, 'type="driving"', 'type="Driving"'),
  'decimal-comma': brokenBy(plain, 'a="3.5"', 'a="3,5"'),
  'element-order': {
    broken: map(road('1', { profiles: banked + elevation })),
    repaired: map(road('1', { profiles: elevation + banked })),
  },
  'missing-element': { broken: map(road('1', { lanes: [lane(1), lane(-1, { width: false })] })), repaired: plain },
  'missing-value': {
    broken: swap(plain, ' hdg="0"', ''),
    repaired: swap(plain, 'hdg="0" length="100"', 'length="100" hdg="0"'),
  },
  'not-allowed-here': brokenBy(plain, '<line/>', '<line/>\n        <arc curvature="0.01"/>'),
  'not-in-revision': brokenBy(mapOfRevision(5, road('1', { rule: 'LHT' })), 'revMinor="5"', 'revMinor="4"'),
  'schema-condition': brokenBy(
    mapOfRevision(8, road('1', { after: tag('objects', {}, pole) })),
    'type="pole"',
    'type="barrier"',
  ),
  'unknown-name': brokenBy(plain, '<width', '<laneWidth'),
} satisfies Examples
