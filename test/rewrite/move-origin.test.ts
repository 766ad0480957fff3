import { expect, test } from 'vitest'
import { loadProjections } from '../../src/shared/export/projections'
import { parseDocument } from '../../src/shared/document/document'
import { projection } from '../../src/shared/export/geo-reference'
import { geoReferenceOf, headerOffset } from '../../src/shared/model/header-offset'
import { edited, roadIn } from '../support/edited'
import { seeded } from '../support/seeded'
import { mapOfRevision, road, swap, tag } from '../support/tiny-map'
import { differences } from './same-roads'

await loadProjections()

const call = { action: 'move-origin' }

function placed([x, y]: number[], header: string, revision = 7, more = '') {
  const inertial = tag('positionInertial', { x: x! + 5, y: y! - 6, z: 2, hdg: 0.5 })
  const signals = tag('signals', {}, tag('signal', { id: 1, s: 30, t: -5, orientation: '+', dynamic: 'no' }, inertial))
  const text = mapOfRevision(
    revision,
    road('1', { at: [x!, y!, 0.3], segments: [200, [150, 0, 0.01]], after: signals + more }),
  )
  return swap(text, /<header (.*)\/>/, `<header $1 north="1" south="0" east="1" west="0">${header}</header>`)
}
const geo = (text: string) => `<geoReference><![CDATA[${text}]]></geoReference>`

/** Every lane and signal is at the same longitude, latitude and height. */
function expectSamePlace(before: string, after: string) {
  const [old, now] = [parseDocument(before), parseDocument(after)]
  const [from, to] = [projection(old), projection(now)]
  const carry = ([x, y, z]: number[]): [number, number, number] => [
    ...to.project(...from.unproject(x!, y!)!)!,
    z! + headerOffset(old).z,
  ]
  expect(differences(old, now, carry)).toEqual([])
  const inertial = (text: string) => /Inertial x="(.*?)" y="(.*?)" z="(.*?)"/.exec(text)!.slice(1).map(Number)
  carry(inertial(before)).forEach((value, axis) => expect(inertial(after)[axis]).toBeCloseTo(value, 3))
  expect(after).not.toContain('<offset')
  const { x, y } = roadIn(after, '1').geometries[0]!
  expect(Math.hypot(x, y)).toBeLessThan(1000)
}

const PROJECTIONS = [
  '+proj=utm +zone=32 +ellps=WGS84 +datum=WGS84 +units=m +no_defs',
  '+proj=utm +zone=56 +south +lat_0=37 +x_0=0 +datum=WGS84',
  'EPSG:25832',
  '+init=epsg:32756',
  '+proj=tmerc +lat_0=0 +lon_0=9 +k=1 +x_0=500000 +y_0=0 +ellps=bessel +towgs84=598.1,73.7,418.2',
]

test.each(PROJECTIONS)('a map in %s comes near zero and stays in its place', (stated) => {
  for (let seed = 0; seed < 4; seed++) {
    const random = seeded(seed)
    const [x, y] = [350_000 + 300_000 * random(), 5_000_000 + 900_000 * random()]
    const offset = tag('offset', { x, y, z: 100 * random(), hdg: seed > 1 ? 6 * random() : 0 })
    const before = seed % 2 ? placed([40, 70], geo(stated) + offset) : placed([x, y], geo(stated))
    for (const centre of [false, true]) {
      const after = edited(before, { ...call, centre })
      expectSamePlace(before, after)
      expect(edited(after, { ...call, centre })).toBe(after)
      if (!centre) continue
      const [, latitude, longitude] = /lat_0=(\S+) \+lon_0=(\S+)/.exec(after)!.map(Number)
      const place = projection(parseDocument(after)).unproject(0, 0)!
      expect(Math.hypot(place[0] - longitude!, place[1] - latitude!)).toBeLessThan(1e-8)
      expect(roadIn(after, '1').length).toBeCloseTo(350, 2)
    }
  }
})

test('UTM is written as the transverse Mercator that it is, and the bounds follow', () => {
  const after = edited(placed([512_340, 5_400_020], geo('+proj=utm +zone=32 +datum=WGS84 +no_defs')), call)
  expect(geoReferenceOf(parseDocument(after))).toBe(
    '+proj=tmerc +lat_0=0 +lon_0=9 +k=0.9996 +x_0=-12300 +y_0=-5400000 +datum=WGS84 +no_defs',
  )
  expect(Number(/west="(.*?)"/.exec(after)![1])).toBeCloseTo(40 - 3.5 * Math.sin(0.3), 2)
})

test('a small offset goes into the coordinates, and a map near zero is left alone', () => {
  const header = geo('+lat_0=49 +lon_0=8')
  const before = placed([10, 20], header + tag('offset', { x: 100, y: 200, z: 0, hdg: 0.5 }))
  const after = edited(before, call)
  expectSamePlace(before, after)
  expect(after).toContain(header)
  for (const centre of [false, true])
    expect(edited(placed([10, 20], header), { ...call, centre })).toBe(placed([10, 20], header))
})

test('with no geoReference, the old place of the origin is noted', () => {
  const after = edited(placed([10, 20], ''), { ...call, x: 10, y: 15 })
  expect(roadIn(after, '1').geometries[0]).toMatchObject({ x: 0, y: 5 })
  expect(after).toContain('<userData code="originalOrigin" value="10 15"/>')
})

test('refuses what cannot move with the map', () => {
  const far = [500_000, 5_400_000]
  const surface = tag(
    'surface',
    {},
    tag('CRG', { file: 'a.crg', sStart: 0, sEnd: 9, orientation: 'same', mode: 'global' }),
  )
  expect(() => edited(placed(far, '', 8, surface), call)).toThrow('CRG file in global mode')
  expect(edited(placed(far, '', 9, surface), call)).toContain('xOffset="-500000" yOffset="-5400000"')
  expect(() => edited(placed(far, geo('EPSG:3857')), call)).toThrow('no projection that has a false origin')
  expect(() => edited(placed(far, geo('+proj=tmerc +units=us-ft')), call)).toThrow('not in metres')
})
