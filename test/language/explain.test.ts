import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { explain, type Across } from '../../src/shared/language/explain'
import { roadById } from '../../src/shared/model/lookup'
import { cubic, lane, map, road, section, tag } from '../support/tiny-map'

const kerbed = lane(
  -3,
  { width: 2, type: 'sidewalk', level: true },
  tag('height', { sOffset: 0, inner: 0.1, outer: 0.2 }),
)
const ROAD = roadById(
  parseDocument(
    map(
      road('1', {
        at: [-5, 7, -0.4],
        segments: [20, [60, 0.02], [40, 0.02, -0.01]],
        profiles:
          tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 1), cubic('elevation', { s: 10 }, 1, 0.05)) +
          tag('lateralProfile', {}, cubic('superelevation', { s: 15 }, -0.1)),
        sections: [
          cubic('laneOffset', { s: 0 }, 0.5),
          section(0, lane(1), lane(-1), lane(-2, { width: false }, cubic('width', { sOffset: 0 }, 2, 0.02)), kerbed),
          section(100, lane(-1)),
        ],
      }),
    ),
  ),
  '1',
)!
const steps = (s: number, across: Across) =>
  Object.fromEntries(explain(ROAD, s, across).steps.map((step) => [step.id, step]))

test('each step has its numbers and its elements', () => {
  const found = steps(50, { lane: -2 })
  expect(Object.values(found).map(({ outcome }) => outcome)).toEqual([
    'arc, segment 1, from s = 20 to 80',
    expect.stringMatching(/θ = 11.46°; radius 50 m, turning left$/),
    'z = 3 m',
    'lane 0 lies at t = 0.5 m',
    't = -4.5 m lies in lane -2 (driving), from -3 to -6',
    'φ = -0.1 rad: 5.73° with the right side raised',
    expect.stringMatching(/z = 3.449 m$/),
  ])
  expect(found.widths!.working).toEqual([
    'lane -1: width 3.5 m',
    'lane -2: width 2 + 0.02·50 = 3 m',
    'outer edge: t = 0.5 − 3.5 − 3 = -6 m',
  ])
  expect(Object.values(found).map(({ nodes }) => nodes.map(({ name }) => name).join())).toEqual([
    'geometry',
    'arc',
    'elevation',
    'laneOffset',
    'width,width',
    'superelevation',
    'lane',
  ])
  expect(found.elevation!.nodes[0]!.attrs.s).toBe('10')
})

test('says where a record, a lane or the road is missing', () => {
  expect(steps(5, { t: 0 }).roll).toMatchObject({
    working: ['No <superelevation> is in force, so it is 0.'],
    nodes: [],
  })
  expect(steps(5, { t: 30 }).widths!.outcome).toMatch(/beyond the last lane/)
  expect(explain(ROAD, 500, { lane: -3 })).toMatchObject({ s: 120, t: -1.25 })
  expect(steps(50, { lane: -3 }).height!.outcome).toMatch(/^h = 0.15 m/)
})

test('the sums shown work out to the results', () => {
  const evaluate = (sum: string) =>
    new Function(
      `return ${sum
        .replaceAll('·', '*')
        .replaceAll('−', '-')
        .replace(/(sin|cos) (\S+)/g, 'Math.$1($2)')}`,
    )()
  const sums = (lines: string[]) =>
    lines.filter((line) => /^[xyz] = /.test(line)).map((line) => evaluate(line.slice(4)))
  fc.assert(
    fc.property(fc.nat(1200), fc.integer({ min: -120, max: 60 }), (s, t) => {
      const { station, point } = explain(ROAD, s / 10, { t: t / 10 })
      const { pose, result } = steps(s / 10, { t: t / 10 })
      const shown = sums([...pose!.working, ...result!.working])
      ;[station.pose.x, station.pose.y, ...point].forEach((value, i) => expect(shown[i]).toBeCloseTo(value, 2))
    }),
    { seed: 6, numRuns: 300 },
  )
})
