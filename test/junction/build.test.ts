import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { describeJunction, reachOf } from '../../src/shared/actions/layout/describe'
import { blankMap } from '../../src/shared/actions/templates/blank'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { blocksNamed, textOf } from '../../src/shared/document/document'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { junctionById, roadById } from '../../src/shared/model/lookup'
import { errorsIn } from '../actions/authoring'
import { expectSound, movements, roadsOf } from './support'

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000)
const VERGES = [
  [],
  [{ type: 'shoulder', width: 1 }],
  [
    { type: 'border', width: 0.3 },
    { type: 'sidewalk', width: 2, height: 0.12 },
  ],
]
const side = fc
  .tuple(fc.integer({ min: 1, max: 3 }), between(2.75, 4), fc.constantFrom(...VERGES))
  .map(([count, width, verge]) => [...Array.from({ length: count }, () => ({ type: 'driving', width })), ...verge])
const arm = fc.record({
  skew: between(-0.2, 0.2),
  gap: between(0, 30),
  bend: between(-12, 12),
  inward: fc.boolean(),
  left: side,
  right: side,
  z: between(-0.5, 0.5),
  slope: between(-0.02, 0.02),
  roll: between(-0.03, 0.03),
})
const star = fc.record({ arms: fc.array(arm, { minLength: 3, maxLength: 5 }), rule: fc.constantFrom('RHT', 'LHT') })

function layStar({ arms, rule }: typeof star extends fc.Arbitrary<infer T> ? T : never) {
  const calls = arms.flatMap(({ skew, gap, bend, inward, left, right, z, slope, roll }, i) => {
    const [road, angle] = [String(i + 1), ((i + skew) * 2 * Math.PI) / arms.length]
    const at = (run: number, aside = 0) => [
      run * Math.cos(angle) - aside * Math.sin(angle),
      run * Math.sin(angle) + aside * Math.cos(angle),
    ]
    const points = [at(gap), at(gap + 70), at(gap + 140, bend)]
    return [
      { action: 'add-road', id: road, points: inward ? points.reverse() : points, crossSection: { left, right }, rule },
      { action: 'set-elevation', road, z: inward ? z - 140 * slope : z, slope },
      { action: 'set-superelevation', road, angle: roll },
    ]
  })
  const ends = arms.map(({ inward }, i) => ({ road: String(i + 1), end: inward ? 'end' : 'start' }))
  return { doc: applyActions(blankMap('', 7), calls), ends }
}

test('any arms make a continuous junction with every movement, which follows a moved arm', async () => {
  await fc.assert(
    fc.asyncProperty(star, async (given) => {
      const { doc: bare, ends } = layStar(given)
      const doc = applyActions(bare, [{ action: 'create-junction', id: 'J', ends }])
      await expectSound(doc)
      const all = describeJunction(doc, 'J')!.movements
      const present = all.filter(({ road }) => road !== undefined)
      const distinct = (list: unknown[]) => new Set(list.map((each) => JSON.stringify(each)))
      expect(distinct(present.map(({ from }) => from))).toEqual(distinct(all.map(({ from }) => from)))
      expect(distinct(present.map(({ to }) => to))).toEqual(distinct(all.map(({ to }) => to)))
      expect(distinct(present.map(({ from, to }) => [from.road, to.road])).size).toBe(ends.length * (ends.length - 1))

      const { length } = roadById(doc, '1')!
      const trim = ends[0]!.end === 'end' ? { to: length - 3 } : { from: 3 }
      const moved = applyActions(doc, [{ action: 'trim-road', road: '1', ...trim, follow: true }])
      await expectSound(moved)
      expect(movements(moved, 'J')).toEqual(movements(doc, 'J'))
    }),
    { seed: 5, numRuns: 15, endOnFailure: true },
  )
}, 60_000)

const road = (id: string, path: string, more = {}) => ({
  action: 'add-road',
  id,
  points: path.split(' ').map((point) => point.split(',').map(Number)),
  crossSection: 'urban',
  ...more,
})
const mapOf = (...calls: object[]) => applyActions(blankMap('', 7), calls)
const armCounts = (doc: ReturnType<typeof mapOf>) =>
  blocksNamed(doc, 'junction').map(({ id }) => describeJunction(doc, id!)!.arms.length)

describe('drawing across', () => {
  test.each([
    ['square', '0,-80 0,80', [4]],
    ['at 30°', '-87,-50 87,50', [4]],
    ['into the middle', '10,-80 0,0', [3]],
    ['up to the kerb', '0,-80 0,-5', [3]],
    ['a little too far', '0,-80 0,6', [3]],
    ['twice', '-60,-70 -50,70 50,70 60,-70', [4, 4]],
  ])('%s', async (_, path, arms) => {
    const doc = mapOf(road('1', '-120,0 120,0'), road('2', path), { action: 'join-crossings', road: '2' })
    expect(armCounts(doc)).toEqual(arms)
    await expectSound(doc)
  })

  test('leaves a bridge alone', () => {
    const calls = [road('1', '-80,0 80,0'), road('2', '0,-80 0,80'), { action: 'set-elevation', road: '2', z: 6 }]
    expect(() => mapOf(...calls, { action: 'join-crossings', road: '2' })).toThrow(/passes over or under road 1/)
  })
})

describe('movements', () => {
  const crossroads = buildTemplate('crossroads')
  const turn = (action: string, from: string, to: string) => ({
    action,
    junction: '100',
    from: { road: from, lane: -1 },
    to: { road: to, lane: 1 },
  })
  const chosen = applyActions(crossroads, [turn('remove-movement', '1', '2'), turn('add-movement', '3', '3')])

  test('are toggled as lane pairs, U-turns too', async () => {
    await expectSound(chosen)
    const { reaches, couldReach } = reachOf(chosen, '100', { road: '1', end: 'end', lane: -1 })
    expect([reaches, couldReach].map((list) => list.map(({ to }) => to.road).sort())).toEqual([
      ['3', '4'],
      ['1', '2'],
    ])
    expect(movements(chosen, '100')).toContain('3:-1>3:1')
    expect(() => applyActions(chosen, [turn('add-movement', '1', '3')])).toThrow(/already/)
    expect(() => applyActions(chosen, [turn('remove-movement', '1', '2')])).toThrow(/does not lead/)
  })

  test.each([
    { action: 'move-road-end', road: '1', end: 'end', x: -16, y: 2 },
    { action: 'set-lane-width', road: '2', section: 0, lane: 1, width: 4.2 },
    { action: 'set-elevation', road: '3', z: 0.5 },
    { action: 'rebuild-junction', junction: '100', radius: 12 },
  ])('outlast $action', async (call) => {
    const doc = applyActions(chosen, [{ ...call, follow: true }])
    await expectSound(doc)
    expect(movements(doc, '100')).toEqual(movements(chosen, '100'))
  })

  test.each(['crossroads', 'highway-ramp'])('a rebuild of an unchanged %s changes no byte', (name) => {
    const doc = buildTemplate(name)
    expect(textOf(applyActions(doc, [{ action: 'rebuild-junction', junction: '100' }]))).toBe(textOf(doc))
  })

  test('a new lane gets movements, and a closed turn stays closed', async () => {
    const wider = applyActions(chosen, [{ action: 'add-lane', road: '1', lane: -2, type: 'driving', follow: true }])
    await expectSound(wider)
    const now = movements(wider, '100')
    expect(now.filter((each) => each.startsWith('1:-2>'))).not.toEqual([])
    expect(now.filter((each) => /^1:.*>2:/.test(each))).toEqual([])
    expect(now).toEqual(expect.arrayContaining(movements(chosen, '100')))
    const again = applyActions(wider, [{ action: 'remove-lane', road: '1', section: 0, lane: -2, follow: true }])
    await expectSound(again)
    expect(movements(again, '100')).toEqual(movements(chosen, '100'))
  })

  test('an arm goes and comes back', async () => {
    const without = applyActions(crossroads, [{ action: 'remove-arm', junction: '100', road: '4' }])
    expect(movements(without, '100')).toEqual(movements(buildTemplate('t-junction'), '100'))
    const again = applyActions(without, [{ action: 'add-arm', junction: '100', road: '4', end: 'end' }])
    await expectSound(again)
    expect(movements(again, '100')).toEqual(movements(crossroads, '100'))
  })
})

describe.each(['RHT', 'LHT'])('%s', (rule) => {
  test('a junction becomes a roundabout that turns the way of its traffic', async () => {
    const calls = [
      road('1', '-120,0 120,0', { rule }),
      road('2', '-30,-100 30,100', { rule }),
      { action: 'join-crossings', road: '2' },
    ]
    const crossed = mapOf(...calls)
    const doc = applyActions(crossed, [
      { action: 'make-roundabout', junction: blocksNamed(crossed, 'junction')[0]!.id },
    ])
    await expectSound(doc)
    expect(armCounts(doc)).toEqual([3, 3, 3, 3])
    const ring = roadsOf(doc).filter(({ node }) => node.attrs.name === 'Roundabout')
    expect(ring.map((each) => Math.sign(referencePose(each, 0).curvature))).toEqual(
      Array(4).fill(rule === 'RHT' ? 1 : -1),
    )
  })

  test('the edge line moves to the outermost turn when an arm gains a lane, and back when it loses it', () => {
    const crossed = mapOf(road('1', '-120,0 120,0', { rule }), road('2', '0,-100 0,100', { rule }), {
      action: 'join-crossings',
      road: '2',
    })
    const round = applyActions(crossed, [
      { action: 'make-roundabout', junction: blocksNamed(crossed, 'junction')[0]!.id },
    ])
    const painted = (doc) =>
      roadsOf(doc).flatMap(({ junction, links, sections: [{ left, right }] }) =>
        junction !== undefined && links.start?.elementId === '1'
          ? [...left, ...right]
              .filter(({ type, node }) => type === 'driving' && node.children.some(({ name }) => name === 'roadMark'))
              .map((lane) => Math.abs(lane.links.start[0].id))
          : [],
      )
    const outer = { road: '1', lane: rule === 'RHT' ? -2 : 2, follow: true }
    const wider = applyActions(round, [{ action: 'add-lane', ...outer }])
    const again = applyActions(wider, [{ action: 'remove-lane', section: 0, ...outer }])
    expect([round, wider, again].map(painted)).toEqual([[1], [2], [1]])
  })

  const motorway = mapOf(road('1', '0,0 300,0 600,90', { rule, crossSection: 'motorway' }), {
    action: 'set-elevation',
    road: '1',
    s: 350,
    z: 6,
  })
  const ramps = ['exit', 'entry'].flatMap((kind) =>
    ['left', 'right'].flatMap((side) => ['common', 'direct'].map((type) => ({ kind, side, type }))),
  )
  test.each(ramps)('a $type $kind on the $side', async (given) => {
    const doc = applyActions(motorway, [{ action: 'add-ramp', road: '1', s: 300, id: 'R', junction: 'J', ...given }])
    await expectSound(doc)
    const touching = junctionById(doc, 'J')!.connections.filter(({ incomingRoad }) => incomingRoad === 'R')
    expect(touching.length > 0).toBe(given.kind === 'entry')
    if (given.type === 'common') expect(movements(doc, 'J')).toHaveLength(5)
  })

  test.each(['left', 'right'])('a driveway on the %s leaves its road uncut', async (side) => {
    const before = mapOf(road('1', '0,0 80,0 160,30', { rule }))
    const doc = applyActions(before, [
      { action: 'add-driveway', type: 'virtual', road: '1', s: 70, side, junction: 'J' },
    ])
    await expectSound(doc)
    expect(blocksNamed(doc, 'road')[0]!.text).toBe(blocksNamed(before, 'road')[0]!.text)
    expect(junctionById(doc, 'J')!.type).toBe('virtual')
    expect(textOf(doc).match(/elementS=/g)).toHaveLength(4)
  })
})

test.each([
  [{ action: 'add-ramp', road: '1', s: 50, kind: 'exit' }, /needs 111 m of road 1 before/],
  [{ action: 'add-driveway', road: '1', s: 2 }, /too near an end/],
  [{ action: 'add-driveway', type: 'virtual', road: '1', s: 2 }, /too near an end/],
  [{ action: 'join-crossings', road: '1' }, /crosses no other road/],
  [{ action: 'create-junction', ends: ['start', 'end', 'end'].map((end) => ({ road: '1', end })) }, /named twice/],
])('refuses %j', (call, reason) => {
  expect(() => applyActions(buildTemplate('straight'), [call])).toThrow(reason)
})

test('a driveway by a road with no verge is cut back until the turns fit', async () => {
  const doc = applyActions(buildTemplate('straight', { edge: 'none' }), [
    { action: 'add-driveway', type: 'virtual', road: '1', s: 100 },
  ])
  expect(await errorsIn(textOf(doc))).toEqual([])
})
