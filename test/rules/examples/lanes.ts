import { cubic, lane, map, mapOfRevision, road, section, swap, tag } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const plain = map(road('1'))
const withLanes = (...lanes: string[]) => map(road('1', { lanes }))
const heights = (...records: [number, number, number?][]) =>
  map(
    road('1', {
      profiles: tag('elevationProfile', {}, ...records.map(([s, a, b]) => cubic('elevation', { s }, a, b))),
    }),
  )
const bordered = (id: number, t: number) => lane(id, { width: false }, cubic('border', { sOffset: 0 }, t))
const access = (rule: string, restriction: string) => tag('access', { sOffset: 0, rule, restriction })
const shaped = map(road('1', { profiles: tag('lateralProfile', {}, cubic('shape', { s: 0, t: -3.5 }, 0, 0.02)) }))
const layered = mapOfRevision(9, road('1', { after: tag('lanes', { layer: 'temporary' }, section(0, lane(-1))) }))

export default {
  'access-mix': {
    broken: withLanes(lane(-1, {}, access('allow', 'bus'), access('deny', 'bicycle'))),
    repaired: withLanes(lane(-1, {}, access('allow', 'bus'))),
  },
  'beyond-end': { broken: heights([0, 2], [120, 3]), repaired: heights([0, 2]) },
  'border-mix': { broken: withLanes(lane(-1, {}, cubic('border', { sOffset: 0 }, -3))), repaired: withLanes(lane(-1)) },
  'border-overlap': brokenBy(withLanes(bordered(-1, -3.5), bordered(-2, -7)), 'a="-7"', 'a="7"'),
  'centre-lane': {
    broken: swap(
      plain,
      '<lane id="0" type="none"/>',
      `<lane id="0" type="none">\n            ${cubic('width', { sOffset: 0 }, 1)}\n          </lane>`,
    ),
    repaired: swap(plain, '<lane id="0" type="none"/>', '<lane id="0" type="none">\n          </lane>'),
  },
  'empty-section': {
    broken: map(road('1', { sections: [section(0, lane(1), lane(-1)), section(120, lane(-1))] })),
    repaired: plain,
  },
  'lane-fold': {
    broken: map(road('1', { segments: [[4, 0.4]] })),
    repaired: map(road('1', { segments: [[4, 0.2]] })),
  },
  'lane-ids': brokenBy(withLanes(lane(-1), lane(-2)), 'id="-2"', 'id="-3"'),
  'lane-layers': brokenBy(layered, 'temporary', 'permanent'),
  'level-side': brokenBy(withLanes(lane(-1, { level: true }), lane(-2, { level: true })), /(id="-2".*)true/, '$1false'),
  'negative-width': brokenBy(withLanes(lane(-1)), 'a="3.5"', 'a="-3.5"'),
  'record-order': { broken: heights([50, 2, 0.01], [0, 2]), repaired: heights([0, 2], [50, 2, 0.01]) },
  'redundant-record': { broken: heights([0, 2, 0.01], [50, 2.5, 0.01]), repaired: heights([0, 2, 0.01]) },
  'section-start': brokenBy(plain, '<laneSection s="0"', '<laneSection s="5"'),
  'shape-coverage': brokenBy(shaped, 't="-3.5"', 't="0"'),
  'width-start': brokenBy(plain, 'sOffset="0"', 'sOffset="10"'),
} satisfies Examples
