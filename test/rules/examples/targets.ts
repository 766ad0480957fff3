import { applyActions } from '../../../src/shared/actions/apply'
import { parseDocument, textOf } from '../../../src/shared/document/document'
import { escapeAttribute } from '../../../src/shared/xml/escape'
import { cubic, lane, map, mapOfRevision, road, section, swap, tag } from '../../support/tiny-map'
import { brokenBy, type Example, type Examples } from '../example'
import * as maps from '../target-cases'

const { CASES, fork, furnished, limited, marked, signed, typed, valid, withLanes, withSections } = maps
const plain = map(road('1'))
const userData = (code: string, value: string) => tag('userData', { code, value })
const pair = (broken: string, repaired: string) => ({ broken, repaired })
const late = cubic('laneOffset', { s: 10 }, 0, 0, 0.0001)
const note = userData('surveyed', '2024')
const worksAsText = escapeAttribute(
  tag('lanes', { layer: 'temporary' }, section(0, lane(-1, { width: 3 }))),
  '"',
).replaceAll('>', '&gt;')
const numbered = (id: string) => pair(map(road(id)), map(road('1', { after: userData('originalId', id) })))

function forTarget(target: string, examples: Examples): Examples {
  const aimed = ([name, example]: [string, Example]) => [
    name,
    { ...example, check: { targets: [target], ...example.check } },
  ]
  return Object.fromEntries(Object.entries(examples).map(aimed))
}

export default {
  ...forTarget('carla', {
    'file-storage': { ...pair(plain, plain), check: { storage: { gzip: true, utf16: false } } },
    'far-from-origin': pair(CASES['far-from-origin']['very-far'].text, plain),
    'id-not-a-number': numbered('main'),
    'id-clash': pair(
      maps.renamed(fork(), '9', '2'),
      maps.renamed(fork({ listed: userData('originalId', '2') }), '9', '12'),
    ),
    'junction-kind': pair(maps.direct, fork()),
    'several-lane-links': brokenBy(
      swap(maps.splitting, /\s*<successor id="-2"\/>/, '')
        .replace('a="7"', 'a="3.5"')
        .replace(/(<lane id="-2"[^>]*>)\s*<link>[^]*?<\/link>/, '$1'),
      /^[^]*$/,
      maps.splitting,
    ),
    'late-record': pair(
      withSections(late, section(0, lane(-1))),
      withSections(cubic('laneOffset', { s: 0 }), late, section(0, lane(-1))),
    ),
    'note-in-the-way': pair(map(road('1').replace('<line/>', `${note}<line/>`)), map(road('1', { after: note }))),
    'lane-border': pair(maps.withBorder, withLanes(lane(-1))),
    'single-side': pair(
      maps.oneSided,
      withSections(
        section(0, lane(1, { to: 1 }), lane(-1, { to: -1 })),
        section(50, lane(1, { from: 1 }), lane(-1, { from: -1 })),
      ),
    ),
    'lane-direction': pair(
      CASES['lane-direction'].reversed.text,
      mapOfRevision(8, road('1', { lanes: [lane(-1), lane(-2)] })),
    ),
    'lane-type': pair(typed('onRamp'), withLanes(lane(1), lane(-1, {}, userData('originalType', 'onRamp')))),
    'signal-validity': pair(signed({}, ''), signed()),
    'signal-off-road': pair(signed({ s: -0.01 }), signed({ s: 0 })),
    'signal-pose': pair(signed({ t: -4 }), signed()),
    'idle-signal': brokenBy(
      swap(
        CASES['idle-signal']['no-controller-in-junction'].text,
        '  </junction>',
        '    <controller id="3"/>\n  </junction>',
      ),
      '    <controller id="3"/>\n',
      '',
    ),
    'object-name': pair(
      furnished({ name: 'speed_bump' }),
      furnished({ name: 'speed-bump' }, userData('originalName', 'speed_bump')),
    ),
    'object-outline': pair(
      CASES['object-outline']['not-repeated'].text,
      CASES['object-outline']['not-repeated'].gives as string,
    ),
    'unread-content': pair(CASES['unread-content'].superelevation.text, plain),
  }),
  ...forTarget('esmini', {
    'geo-reference': brokenBy(maps.projected('+proj=tmerc +lat_0=48 +lon_0=11'), '=11', '=11 +no_defs'),
    'no-centre-lane': pair(CASES['no-centre-lane'].none.text, plain),
    'road-mark': pair(
      marked({ type: 'broken broken', laneChange: undefined }),
      marked({ type: 'broken broken', laneChange: undefined }).replace('broken"', 'broken" laneChange="both"'),
    ),
    'signal-attribute': pair(
      signed({ ...maps.LIGHT, country: 'DE' }),
      signed(maps.LIGHT, valid(-1) + userData('originalCountry', 'DE')),
    ),
  }),
  ...forTarget('sumo', {
    'required-attribute': pair(
      signed({ dynamic: undefined }),
      signed({ dynamic: undefined }).replace('subtype="-1"', 'subtype="-1" dynamic="no"'),
    ),
    'id-character': numbered('Main Street'),
    'junction-before-road': pair(maps.movedUp(fork()), fork()),
    'temporary-lanes': pair(
      maps.roadworks(false),
      mapOfRevision(9, road('1', { after: userData('setAside lanes[1]', worksAsText) })),
    ),
    'left-hand-rule': pair(
      map(road('1', { rule: 'LHT', lanes: [lane(1)] })),
      map(road('1', { at: [100, 0, Math.PI], lanes: [lane(-1)] })),
    ),
    'speed-source': pair(
      limited({ max: 30 }, lane(-1)),
      limited({ max: 30 }, lane(-1, {}, '<speed sOffset="0" max="30"/>')),
    ),
    'signal-catalogue': pair(signed(), signed({ type: 205 })),
  }),
  ...forTarget('libopendrive', {
    'loop-road': pair(
      maps.loop,
      textOf(applyActions(parseDocument(maps.loop), [{ action: 'split-road', road: 1, s: 141.371669 / 2 }])),
    ),
    'awkward-shape': pair(
      maps.withPoly3,
      swap(
        plain,
        '<line/>',
        '<paramPoly3 aU="0" bU="99.35" cU="0" dU="0" aV="0" bV="0" cV="9.87" dV="0" pRange="normalized"/>',
      ),
    ),
  }),
} satisfies Examples
