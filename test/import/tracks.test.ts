import { expect, test } from 'vitest'
import { check, importMap, info, route, textOf } from '../../src/shared'
import { parseDocument } from '../../src/shared/document/document'
import { valueAt } from '../../src/shared/geometry/cubic'
import { peakCurvature } from '../../src/shared/geometry/fit-poses'
import { roadOf } from '../../src/shared/model/lookup'
import { along, bend, curve, furthestFrom } from '../support/curves'
import { seeded } from '../support/seeded'

/** Imports lines in metres, and requires a map with no error and no warning. */
async function imported(lines, options = {}) {
  const rows = lines.flatMap((line, id) => line.map(({ x, y, z }) => [id, x, y, z].join()))
  const { map, notes } = await importMap(['line,x,y,z', ...rows].join('\n'), 'track.csv', options)
  expect((await check(map)).filter(({ severity }) => severity !== 'info').map(({ message }) => message)).toEqual([])
  const all = parseDocument(textOf(map)).blocks.flatMap((block) => roadOf(block) ?? [])
  return { map, notes, roads: all.filter(({ junction }) => junction === undefined), junctions: info(map).junctions }
}

function noisy(points, noise: number, seed = 1) {
  const random = seeded(seed)
  const off = () => noise * (2 * random() - 1)
  return points.map(({ x, y, z }) => ({ x: x + off(), y: y + off(), z: z === undefined ? z : z + off() }))
}

const ROAD = curve(bend(1 / 250))
const TRUTH = along(ROAD, 2)
const OVAL = curve([[200], [60 * Math.PI, 1 / 60], [200], [60 * Math.PI, 1 / 60]])
const straight = (x0, y0, x1, y1, z?) => [
  { x: x0, y: y0, z },
  { x: x1, y: y1, z },
]

function expectTheRoad({ roads }, within: number) {
  expect(roads).toHaveLength(1)
  expect(roads[0].geometries.length).toBeLessThanOrEqual(7)
  expect(furthestFrom(TRUTH, along(roads[0].geometries, 10).slice(1, -1))).toBeLessThan(within)
  expect(1 / peakCurvature(roads[0].geometries)).toBeGreaterThan(180)
}

test.each([
  [0.05, 1],
  [0.3, 5],
  [2, 1],
])('a track with %f m of noise, every %f m, is a smooth road of few segments', async (noise, step) => {
  const result = await imported([
    noisy(
      along(ROAD, step).map((pose) => ({ ...pose, z: 5 + 0.02 * pose.s })),
      noise,
    ),
  ])
  expectTheRoad(result, noise)
  const [{ elevation, length }] = result.roads
  expect(Math.abs(length - 620)).toBeLessThan(3 * noise)
  expect(elevation).toHaveLength(1)
  expect(Math.abs(valueAt(elevation, 300) - 11)).toBeLessThan(noise / 2)
})

test('a tolerance that is given is kept', async () => {
  const track = along(curve([[40], [30, 1 / 300], [30, -1 / 200], [40, 1 / 400], [40]]), 2)
  const [fine, rough] = await Promise.all([0.02, 3].map((tolerance) => imported([track], { tolerance })))
  expect(furthestFrom(along(fine.roads[0].geometries, 0.5), track.slice(1, -1))).toBeLessThanOrEqual(0.02)
  expect(rough.roads[0].geometries).toHaveLength(1)
})

test('repeated points, stops and a wild fix leave no trace', async () => {
  const track = noisy(along(ROAD, 5), 0.3)
  const stop = (at, drift) => noisy(Array(200).fill(at), drift, 7)
  track[90] = { x: track[90].x + 25, y: track[90].y - 10 }
  const log = [
    ...stop(track[0], 1),
    ...track.slice(0, 30),
    ...Array(50).fill(track[30]),
    ...track.slice(30, 60),
    ...stop(track[60], 3),
    ...track.slice(60),
  ]
  expectTheRoad(await imported([log]), 0.6)
})

test('the way there and back is one road', async () => {
  const there = along(ROAD, 5)
  const back = there.toReversed().map(({ x, y, hdg }) => ({ x: x - 3 * Math.sin(hdg), y: y + 3 * Math.cos(hdg) }))
  const result = await imported([noisy([...there, ...back], 0.3)])
  expectTheRoad(result, 0.6)
  expect(result.roads[0].length).toBeGreaterThan(605)
  expect(result.notes).toMatchObject([{ message: expect.stringMatching(/run along another/) }])
})

test.each([
  ['that ends a step short of its start', (lap) => lap.slice(0, -1)],
  ['whose last point is its first', (lap) => lap],
  [
    'of two and a half laps',
    (lap) => [...lap, ...lap.slice(1).map((pose) => ({ ...pose, y: pose.y + 1.5 })), ...lap.slice(1, 80)],
  ],
])('a circuit %s can be driven round', async (_, log) => {
  const lap = along(OVAL, 5).map((pose) => ({ ...pose, z: 20 + pose.x / 50 }))
  const { map, roads } = await imported([noisy(log(lap), 0.2)])
  expect(roads).toHaveLength(2)
  expect(roads[0].geometries.length + roads[1].geometries.length).toBeLessThan(13)
  expect(route(map, { road: '2', lane: -1 }, { road: '1', lane: -1 }).length).toBeGreaterThan(775)
  expect(
    furthestFrom(
      along(OVAL, 2),
      roads.flatMap(({ geometries }) => along(geometries, 10)),
    ),
  ).toBeLessThan(1.6)
})

test('lines that follow each other are one road, whichever way they run', async () => {
  const { roads } = await imported([TRUTH.slice(0, 100), TRUTH.slice(99, 220).reverse(), TRUTH.slice(200)])
  expectTheRoad({ roads }, 0.1)
})

test.each([
  ['cross', straight(0, -100, 0, 100), 4],
  ['touch', straight(0, 0, 30, 100), 3],
  ['nearly touch', straight(0, 100, 0, 3), 3],
  ['overshoot', straight(0, 100, 0, -7), 3],
])('lines that %s get a junction', async (_, side, arms) => {
  const { map, roads, junctions } = await imported([straight(-100, 0, 100, 0), side])
  expect([roads.length, junctions]).toEqual([arms, 1])
  const reached = roads
    .slice(1)
    .filter(({ id }) => [1, -1].some((lane) => route(map, { road: roads[0].id, lane: -1 }, { road: id, lane })))
  expect(reached).toHaveLength(arms - 1)
})

test('noisy drives that share a street and part again make one network, whose heights meet', async () => {
  const high = (points, z) => points.map((pose) => ({ ...pose, z: z + pose.x / 40 }))
  const turning = along(curve([[100], [24, -1 / 15], [150]], { x: 0, y: 1.5, hdg: 0 }), 4)
  const crossing = along(curve([[300]], { x: 330, y: -100, hdg: 1.8 }), 4)
  const drives = [high(along(ROAD, 4), 300), high(turning, 301.5), high(crossing, 299)]
  const { roads, junctions } = await imported(drives.map((drive, seed) => noisy(drive, 0.3, seed)))
  expect([roads.length, junctions]).toEqual([6, 2])
})

test('a figure of eight crosses itself in a junction', async () => {
  const eight = curve([[120], [90 * Math.PI, 1 / 60], [120], [90 * Math.PI, -1 / 60]])
  const { roads, junctions } = await imported([noisy(along(eight, 5), 0.1)])
  expect(junctions).toBe(1)
  expect(roads.reduce((sum, { length }) => sum + length, 0)).toBeGreaterThan(740)
})

test('a line that passes high over another is a bridge', async () => {
  const { roads, junctions } = await imported([straight(-100, 0, 100, 0, 0), straight(0, -100, 0, 100, 7)])
  expect([roads.length, junctions]).toEqual([2, 0])
})

test('an area cuts the line at its edge', async () => {
  const { roads, map } = await imported([straight(0, 0, 1000, 0)], { area: [100, -10, 350, 10] })
  expect(roads[0]).toMatchObject({ length: 250, geometries: [{ x: 100 }] })
  expect(textOf(map)).toMatch(/<header .*north="4\.\d+" south="-4\.\d+" east="350[.\d]*" west="(100|99\.\d+)"/)
})

test('a bend that no road can take is rounded, and has a note', async () => {
  const { notes } = await imported([[...straight(0, 0, 100, 0), { x: 20, y: 60 }]])
  expect(notes).toMatchObject([{ message: expect.stringMatching(/more tightly than a road/), x: 100, y: 0 }])
})

test('progress is reported, and a signal stops the work', async () => {
  const shares = []
  await importMap('x,y\n0,0\n90,0', 'a.csv', { progress: (share) => shares.push(share) })
  expect(shares.at(-1)).toBe(1)
  await expect(importMap('x,y\n0,0\n90,0', 'a.csv', { signal: AbortSignal.abort() })).rejects.toThrow(/aborted/)
})
