import { expect, test } from 'vitest'
import { newMap, textOf } from '../../src/shared'
import { parseDocument } from '../../src/shared/document/document'
import { slopeAt, valueAt } from '../../src/shared/geometry/cubic'
import { surfacePoint } from '../../src/shared/geometry/station'
import { roadOf } from '../../src/shared/model/lookup'
import { edited, roadIn } from '../support/edited'
import { seeded } from '../support/seeded'
import { cubic, junction, map, road, tag } from '../support/tiny-map'
import { faults } from './placed'

type Ground = (x: number, y: number) => number | null
const STEPS = Array.from({ length: 201 }, (_, i) => 5 * i - 500)
const draped = (text: string, ground: Ground, more = {}) =>
  edited(text, {
    action: 'drape-roads',
    terrain: [{ x: -500, y: -500, spacing: 5, rows: STEPS.map((y) => STEPS.map((x) => ground(x, y))) }],
    ...more,
  })
const profile = (text: string, id = '1') => {
  const { elevation, length } = roadIn(text, id)
  const stations = Array.from({ length: Math.floor(length) + 1 }, (_, s) => s)
  return {
    at: (s: number) => valueAt(elevation, s),
    worst: (miss: (z: number, s: number) => number) =>
      Math.max(...stations.map((s) => Math.abs(miss(valueAt(elevation, s), s)))),
    steepest: Math.max(...stations.map((s) => Math.abs(slopeAt(elevation, s)))),
  }
}
const STRAIGHT = { at: [-400, 0] as [number, number], segments: [800] }
const structure = (name: string, s: number, length: number) =>
  tag('objects', {}, tag(name, { id: name, s, length, type: name === 'bridge' ? 'concrete' : 'standard' }))

test('a road on a slope takes exactly that slope', () => {
  const text = draped(map(road('1', STRAIGHT)), (x, y) => 500 + 0.05 * x + 0.1 * y)
  expect(profile(text).worst((z, s) => z - (480 + 0.05 * s))).toBeLessThan(1e-3)
})

test.each([
  [400, 1],
  [80, 0.5],
  [20, 0],
])('with a smoothing of 80 m, waves of %d m keep %d of their height', (length, share) => {
  const wave = (x: number) => Math.sin((2 * Math.PI * x) / length)
  const { worst } = profile(draped(map(road('1', STRAIGHT)), wave, { smoothing: 80 }))
  expect(worst((z, s) => (s > 100 && s < 700 ? z - share * wave(s - 400) : 0))).toBeLessThan(0.03)
})

test('holes are bridged, a road beyond the data goes along, and one that is apart stays', async () => {
  const roads = [
    road('1', { ...STRAIGHT, to: '2 start', lanes: [] }),
    road('2', { at: [400, 0], segments: [400], from: '1 end', lanes: [] }),
  ]
  const apart = road('3', { at: [2000, 0] })
  const text = draped(map(...roads, apart), (x) => (Math.abs(x) < 60 ? null : x === 200 ? -32768 : 300 + 0.02 * x))
  expect(profile(text).worst((z, s) => z - (292 + 0.02 * s))).toBeLessThan(0.1)
  expect(profile(text, '2').at(0)).toBeCloseTo(profile(text).at(800), 4)
  expect(profile(text, '2').at(400)).toBeCloseTo(310.5, 0)
  expect(roadIn(text, '3').elevation).toEqual([])
  expect(() => draped(map(apart), () => 1)).toThrow('no height under any road')
})

test('a bridge spans its valley, and a tunnel goes through its hill', () => {
  for (const [name, depth] of [
    ['bridge', -30],
    ['tunnel', 30],
  ] as const) {
    const text = draped(
      map(road('1', { ...STRAIGHT, after: structure(name, 300, 200) })),
      (x) => 100 + depth * Math.max(0, 1 - Math.abs(x) / 95),
    )
    expect(profile(text).worst((z) => z - 100)).toBeLessThan(0.01)
  }
})

test.each([
  ['bridge', 6],
  ['tunnel', -6],
])('a %s keeps its clearance over gentle ramps, and the road that it crosses stays on the ground', (name, height) => {
  const crossing = road('2', { at: [0, -450, Math.PI / 2], segments: [900] })
  const ramps = tag(
    'elevationProfile',
    {},
    cubic('elevation', { s: 0 }),
    cubic('elevation', { s: 280 }, 0, height / 100),
    cubic('elevation', { s: 380 }, height),
    cubic('elevation', { s: 420 }, height, -height / 100),
    cubic('elevation', { s: 520 }),
  )
  const ground = (_: number, y: number) => 200 + 0.02 * y
  const own = road('1', { ...STRAIGHT, profiles: ramps, after: structure(name, 380, 40) })
  const once = draped(map(own, crossing), ground)
  for (const text of [once, draped(once, ground)]) {
    const [over, under] = [profile(text), profile(text, '2')]
    for (const aside of [-3.5, 3.5]) {
      const clearance = Math.sign(height) * (over.at(400) - under.at(450 + aside))
      expect(clearance).toBeGreaterThan(5.99)
      expect(clearance).toBeLessThan(6.4)
    }
    expect(under.worst((z, s) => z - ground(0, s - 450))).toBeLessThan(0.05)
    expect(over.steepest).toBeLessThan(0.075)
    expect(over.at(0)).toBeCloseTo(200, 1)
  }
  expect(profile(draped(map(own), ground)).at(400), 'with no road to cross').toBeCloseTo(200 + height, 1)
})

test.each(['crossroads', 'roundabout'])(
  'on any hills, a %s has no fault and lies near the ground',
  async (template) => {
    for (const seed of [1, 2]) {
      const random = seeded(seed)
      const waves = [0, 1, 2].map(() => [random() / 50, random() / 50, 7 * random()] as const)
      const ground = (x: number, y: number) =>
        waves.reduce((sum, [a, b, c]) => sum + 2 * Math.sin(a * x + b * y + c), 800)
      const text = draped(textOf(newMap(template)), ground)
      expect(await faults(text)).toEqual([])
      for (const each of parseDocument(text).blocks.flatMap((block) => roadOf(block) ?? [])) {
        const [x, y, z] = surfacePoint(each, each.length / 2, 0)
        expect(Math.abs(z - ground(x, y))).toBeLessThan(1)
      }
    }
  },
)

test('a sign with coordinates of its own rises with its road', () => {
  const position = tag('positionInertial', { x: 0, y: 5, z: 2, hdg: 0 })
  const text = draped(
    map(road('1', { ...STRAIGHT, after: tag('signals', {}, tag('signal', { id: 1, s: 400, t: 5 }, position)) })),
    () => 50,
  )
  expect(text).toContain('<positionInertial x="0" y="5" z="52"')
})

test("a junction's elevation grid rises with its roads", () => {
  const plan = tag('planView', {}, tag('geometry', { s: 0, x: 0, y: 0, hdg: 0, length: 4 }, tag('line')))
  const grid = tag(
    'elevationGrid',
    { sStart: 0, gridSpacing: 4 },
    tag('elevation', { left: '0.1 0.2', center: 0, right: 0.3 }),
  )
  const text = draped(map(road('1', { junction: '9' }), junction('9', plan, grid)), () => 50)
  expect(text).toContain('<elevation left="50.1 50.2" center="50" right="50.3"/>')
})

test('three roads in a stack on a slope all keep their clearances', () => {
  const roads = [0, 1, 2].map((i) =>
    road(String(i), {
      at: [-300 * Math.cos(i), -300 * Math.sin(i), i],
      segments: [600],
      profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 6 * i)),
    }),
  )
  const text = draped(map(...roads), (x) => 90 + 0.04 * x)
  const [low, middle, high] = ['0', '1', '2'].map((id) => profile(text, id).at(300)) as [number, number, number]
  expect(low).toBeCloseTo(90, 1)
  expect(Math.min(middle - low, high - middle)).toBeGreaterThan(6)
  expect(high).toBeLessThan(103.5)
})
