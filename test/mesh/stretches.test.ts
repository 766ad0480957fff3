import { describe, expect, test, vi } from 'vitest'
import { OVER_LIMIT } from '../../src/shared/mesh/budget'
import { Draft } from '../../src/shared/mesh/draft'
import { meshBlock } from '../../src/shared/mesh/mesh-block'
import { LONG_TEXT } from '../../src/shared/xml/amend'
import { parseAnyElement, parseElement } from '../../src/shared/xml/parse'
import { seeded } from '../support/seeded'
import { meshOf } from './support'

const LENGTH = 48
const every = (metres, write, length = LENGTH) =>
  Array.from({ length: Math.ceil(length / metres) }, (_, i) => write(i * metres, i)).join('\n')
const cubics = (name, start, metres, a, length = LENGTH) =>
  every(metres, (s, i) => `<${name} ${start}="${s}" a="${a + i / 100}" b="0.001" c="0" d="0"/>`, length)

const mark = (s, i) =>
  i % 2
    ? `<roadMark sOffset="${s}" type="solid" color="white" width="0.2"><sway ds="1" a="0.1" b="0.01" c="0" d="0"/></roadMark>`
    : `<roadMark sOffset="${s}" type="broken"><type name="own" width="0.1"><line length="1" space="2" tOffset="0.1" sOffset="0.5" width="0.1"/></type></roadMark>`
const lane = (id, edge) => `<lane id="${id}" type="driving" level="false" direction="standard">
  ${cubics(edge, 'sOffset', 9, edge === 'width' ? 3 : 3 * id, 24)} ${every(11, mark, 24)}
  ${every(13, (s, i) => `<speed sOffset="${s}" max="${10 + i}"/>`, 14)}
  ${every(10, (s, i) => `<height sOffset="${s}" inner="0.${i}" outer="0.1"/>`, 24)}</lane>`
const section = (s, sides = `<left>${lane(1, 'border')}</left>`) =>
  `<laneSection s="${s}" singleSide="true">${sides}<center><lane id="0">${mark(0, 1)}</lane></center>
  <right>${lane(-1, 'width')}<lane id="-2" type="sidewalk"><width sOffset="0" a="2" b="0" c="0" d="0"/></lane></right></laneSection>`

const PROFILES = {
  banked: cubics('superelevation', 's', 14, 0.02),
  shaped: `${cubics('crossfall side="both"', 's', 20, 0.01)}${every(17, (s) => `<shape s="${s}" t="-9" a="0.1" b="0.01" c="0" d="0"/>`)}`,
  strips: `<crossSectionSurface><tOffset>${cubics('coefficients', 's', 25, 0.1)}</tOffset><surfaceStrips>
    <strip id="-1"><width>${cubics('coefficients', 's', 30, 2)}</width><linear>${cubics('coefficients', 's', 19, 0.01)}</linear></strip>
    <strip id="-2" mode="relative"><constant>${cubics('coefficients', 's', 22, 0.1)}</constant></strip></surfaceStrips></crossSectionSurface>`,
}

const road = (profile) => `<road id="1" length="${LENGTH}" junction="-1" rule="RHT">
  ${every(21, (s, i) => `<type s="${s}" type="town"><speed max="${20 + i}"/></type>`)}
  <planView>${every(6, (s, i) => `<geometry s="${s}" x="${s}" y="0" hdg="0" length="6">${i % 2 ? '<line/>' : '<arc curvature="0.002"/>'}</geometry>`)}</planView>
  <elevationProfile>${cubics('elevation', 's', 15, 1)}</elevationProfile><lateralProfile>${profile}</lateralProfile>
  <lanes>${cubics('laneOffset', 's', 7, 0.1)}${section(0)}${section(24, '')}</lanes>
  <lanes layer="temporary">${cubics('laneOffset', 's', 16, 0.3)}${section(30, '')}</lanes>
</road>`
const long = (text) => text.replace('</road>', `<userData value="${'x'.repeat(LONG_TEXT)}"/></road>`)

/** With nothing kept from another reading or another mesh. */
function afresh(text, terms?) {
  meshOf(long('<road><planView><geometry s="0" x="0" y="0" hdg="0" length="1"><line/></geometry></planView></road>'))
  return meshBlock(parseAnyElement(text).root, 0.01, {}, terms)
}

const spelt = (mesh) =>
  JSON.stringify(mesh, (_, value) =>
    ArrayBuffer.isView(value)
      ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('base64')
      : value,
  )

/** Each with its element and how far along it runs, but none that only bridges a jump. */
function quadsOf({ indices, pattern, part, paths }) {
  const quads = []
  for (let i = 0; i < indices.length; i += 6) {
    const [from, to] = [pattern[4 * indices[i]], pattern[4 * indices[i + 1]]]
    if (to > from) quads.push(`${paths[part[indices[i]]]} ${from} ${to}`)
  }
  return quads.sort()
}

const OTHER_WORDS = {
  RHT: 'LHT',
  driving: 'biking',
  false: 'true',
  true: 'false',
  standard: 'reversed',
  white: 'yellow',
  solid: 'curb',
  relative: 'independent',
  both: 'left',
}

describe.each(Object.entries(PROFILES))('a long road that is %s', (_, profile) => {
  const text = long(road(profile))

  test('has the lanes and the paint of the same road written short', () => {
    const [short, stretched] = [meshOf(road(profile)), afresh(text)]
    expect(stretched.shortfall).toBeUndefined()
    expect(spelt(stretched.surface)).toBe(spelt(short.surface))
    expect(quadsOf(stretched.marks).length).toBeGreaterThan(200)
    expect(quadsOf(stretched.marks)).toEqual(quadsOf(short.marks))
  })

  test('gets the mesh after any edit that it would get alone', () => {
    const random = seeded(Number(process.env.SEED ?? 1))
    // Each attribute of each kind of element, at one place.
    const places = new Map()
    for (const tag of text.matchAll(/<(?!userData)(\w+) [^>]*>/g))
      for (const { 1: name, 2: value, index } of tag[0].matchAll(/ (\w+)="(.*?)"/g)) {
        const kind = `${tag[0].replace(/=".*?"/g, '')} ${name}`
        const place = { at: tag.index + index + name.length + 3, value, rank: random() }
        if (!(places.get(kind)?.rank > place.rank)) places.set(kind, place)
      }
    let changed = 0
    const before = spelt(afresh(text))
    for (const [kind, { at, value }] of places) {
      const other = Number.isNaN(+value)
        ? (OTHER_WORDS[value] ?? value)
        : +value + (/ [bcd]$|curv/.test(kind) ? 1e-4 : 1)
      const edited = text.slice(0, at) + other + text.slice(at + value.length)
      meshOf(text)
      const mesh = spelt(meshOf(edited))
      expect(mesh === spelt(afresh(edited)), kind).toBe(true)
      if (mesh !== before) changed++
    }
    expect(changed).toBeGreaterThan(40)
  })
})

test('a key in one record draws few of the stretches again', () => {
  const text = long(road(PROFILES.banked))
  const cut = vi.spyOn(Draft.prototype, 'cut')
  meshOf(text.replace('x="0"', 'x="0" '), 0.02)
  cut.mockClear()
  meshOf(text)
  const all = cut.mock.calls.length
  cut.mockClear()
  meshOf(text.replace('<laneOffset s="7" a="0.11', '<laneOffset s="7" a="0.115'))
  expect(cut.mock.calls.length).toBeLessThan(all / 3)
  cut.mockRestore()
})

test('kept stretches count against the mesh limit as new ones do', () => {
  const text = long(
    road('')
      .replace(`length="${LENGTH}"`, 'length="15000"')
      .replace('<line/></geometry></planView>', '<arc curvature="0.02"/></geometry></planView>'),
  )
  const terms = { spare: 0 }
  const limited = afresh(text, terms)
  expect(limited.shortfall).toBe(OVER_LIMIT)
  expect(meshOf(text).shortfall).toBeUndefined()
  expect(spelt(meshBlock(parseElement(text).root, 0.01, {}, terms)) === spelt(limited)).toBe(true)
})
