import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { validLanes } from '../../src/shared/actions/carry/validity'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { inForce } from '../../src/shared/geometry/cubic'
import { jointEnds } from '../../src/shared/geometry/junction-area'
import { centreOf, edgesOfLane } from '../../src/shared/geometry/lane-edges'
import { surfacePoint } from '../../src/shared/geometry/station'
import { readBoundary } from '../../src/shared/model/junction-area'
import { lanesOf } from '../../src/shared/model/lanes'
import { junctionById, roadById } from '../../src/shared/model/lookup'
import { readMarks } from '../../src/shared/model/marks'
import { town } from '../actions/authoring'
import { roadsOf } from '../actions/inventory'
import { edited } from '../support/edited'
import { has, onPath } from '../support/needs'
import { seeded } from '../support/seeded'
import { cubic, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { rewritten } from './fixtures'

const call = { action: 'describe-right-hand' }
const spot = (point: number[]) =>
  point
    .slice(0, 2)
    .map((value) => Math.round(value * 100 + 0.123) / 100)
    .join()

/** The middle of each lane that a signal, or a reference to it, is valid for. */
const governed = (doc: MapDocument) =>
  roadsOf(doc)
    .flatMap((each) =>
      (each.node.children.find(({ name }) => name === 'signals')?.children ?? []).flatMap((signal) => {
        const s = Number(signal.attrs.s)
        const at = inForce(each.sections, s)!
        const middles = validLanes(signal, at).map(({ id }) => centreOf(edgesOfLane(each, at, id, s)!))
        return middles.map((t) => `${signal.attrs.id} ${spot(surfacePoint(each, s, t))}`)
      }),
    )
    .sort()

/** Each mark by where it starts, with double lines named from the left. */
const paint = (doc: MapDocument) =>
  roadsOf(doc)
    .flatMap((each) =>
      each.sections.flatMap((at) =>
        [at.center!, ...lanesOf(at)].flatMap((holder) =>
          readMarks(holder).map(({ s, type }) => {
            const lines = holder.id > 0 ? type.split(' ').reverse() : type.split(' ')
            return `${lines} ${spot(surfacePoint(each, s, edgesOfLane(each, at, holder.id, s)!.outer))}`
          }),
        ),
      ),
    )
    .sort()

async function expectSame(before: MapDocument, allowed?: string[]) {
  const after = await rewritten(before, call, allowed)
  expect(textOf(after)).not.toContain('LHT')
  expect(governed(after)).toEqual(governed(before))
  expect(paint(after)).toEqual(paint(before))
  return after
}

test.each(['roundabout', 'highway-ramp'])('the %s keeps its surface, traffic and marks', async (name) => {
  await expectSame(buildTemplate(name, { traffic: 'left' }))
})

test.skipIf(!has('netconvert', onPath('netconvert')))('netconvert drives a left-hand crossroads on the left', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const left = textOf(buildTemplate('crossroads', { traffic: 'left' }))
  const [before, after] = [left, edited(left, call)].map((text) => {
    writeFileSync(join(folder, 'map.xodr'), text)
    const options = ['--xml-validation', 'never', '--offset.disable-normalization', '--no-turnarounds']
    execFileSync('netconvert', [...options, '--opendrive-files', 'map.xodr', '-o', 'net.xml'], {
      cwd: folder,
      stdio: 'ignore',
    })
    const net = readFileSync(join(folder, 'net.xml'), 'utf8')
    // The arms' middle lines pass through the origin, so this is how far to the left of them each lane runs.
    const sides = Array.from(net.matchAll(/<lane id="[^:].* shape="(.*?)"/g), ([, shape]) => {
      const [[x, y], [u, v]] = shape!.split(' ').map((point) => point.split(',').map(Number)) as [
        [number, number],
        [number, number],
      ]
      return Math.sign((u - x) * y - (v - y) * x)
    })
    return { sides, turns: net.match(/<connection from="[^:]/g)!.length }
  })
  rmSync(folder, { recursive: true })
  expect(before).toEqual({ sides: Array(8).fill(-1), turns: 12 })
  expect(after).toEqual({ sides: Array(8).fill(1), turns: 12 })
})

test('a town with roads drawn either way keeps what its signals govern', async () => {
  const random = seeded(1)
  const left = applyActions(town(), [{ action: 'set-traffic-rule', rule: 'LHT' }])
  const before = applyActions(left, [
    { action: 'place', item: 'pedestrian-light', road: '1', s: 150 },
    { action: 'add-crosswalk', road: '2', s: 8 },
    { action: 'set-superelevation', road: '5', s: 100, angle: 0.04 },
    { action: 'place', item: 'stop', road: '3', s: 20 + 100 * random(), orientation: '-' },
    ...roadsOf(left).flatMap(({ id }) => (random() < 0.5 ? { action: 'reverse-road', road: id } : [])),
  ])
  expect(governed(before).length).toBeGreaterThan(1)
  await expectSame(before)
})

test('lanes of any width keep their edges, heights and double lines', async () => {
  for (let seed = 0; seed < 8; seed++) {
    const random = seeded(seed)
    const mark = () =>
      tag('roadMark', { sOffset: 0, type: random() < 0.5 ? 'solid broken' : 'broken solid', color: 'white' })
    const any = (id: number, type = 'driving') =>
      lane(
        id,
        { width: false, type },
        cubic('width', { sOffset: 0 }, 2 + random(), 0.01 * random()),
        mark(),
        tag('height', { sOffset: 0, inner: 0.1 * random(), outer: 0 }),
      )
    const lanes = [
      any(3, 'sidewalk'),
      any(2),
      any(1),
      any(-1, 'median'),
      any(-2, seed % 2 ? 'driving' : 'border'),
      any(-3, 'sidewalk'),
    ]
    const centred = swap(
      section(0, ...lanes),
      '<lane id="0" type="none"/>',
      tag('lane', { id: 0, type: 'none' }, mark()),
    )
    const both = tag(
      'signal',
      { id: 7, s: 9, t: 12, orientation: 'none', dynamic: 'no' },
      tag('validity', { fromLane: -2, toLane: 2 }),
    )
    const after =
      tag('objects', {}, tag('bridge', { id: 1, s: 5, length: 20, type: 'steel' })) + tag('signals', {}, both)
    const sections = [cubic('laneOffset', { s: 0 }, random(), 0, 1e-4), centred]
    const profiles = tag('lateralProfile', {}, cubic('superelevation', { s: 0 }, 0.05))
    const result = await expectSame(
      parseDocument(map(road('1', { rule: 'LHT', segments: [[100, 0.004]], profiles, sections, after }))),
    )
    expect(roadsOf(result)).toHaveLength(1 + (seed % 2))
    expect(new Set(textOf(result).match(/<bridge id="\d+"/g)).size).toBe(1 + (seed % 2))
  }
})

test('a reversed lane of a one-way road gets the id that says its direction', async () => {
  for (const lanes of [[lane(-1, { direction: 'reversed' })], [lane(1), lane(-1, { direction: 'reversed' })]]) {
    const after = await expectSame(parseDocument(mapOfRevision(8, road('1', { rule: 'LHT', lanes }))))
    expect(textOf(after)).not.toContain('reversed')
    expect(roadsOf(after).map(({ sections }) => sections[0]!.right.length)).toEqual([lanes.length])
  }
})

test("a junction's boundary follows the same edges", () => {
  const segments = [
    tag('segment', { type: 'joint', roadId: 1, contactPoint: 'end' }),
    tag('segment', { type: 'lane', roadId: 1, boundaryLane: -1, sStart: 'start', sEnd: 'end' }),
  ]
  const before = mapOfRevision(
    8,
    road('1', { rule: 'LHT', to: 'junction 9' }),
    junction('9', tag('boundary', {}, ...segments)),
  )
  const after = parseDocument(edited(before, call))
  const lines = readBoundary(junctionById(after, '9')!.node).map((segment) => {
    const on = roadById(after, segment.road)!
    return segment.type === 'joint'
      ? jointEnds(on, segment).map(([, y]) => y)
      : edgesOfLane(on, on.sections[0]!, segment.lane, 0)!.outer
  })
  expect(lines).toEqual([[0, 3.5], [-3.5, 0], -3.5])
})

test('leaves right-hand roads alone, and refuses what two roads cannot say', () => {
  const right = textOf(town())
  expect(edited(right, call)).toBe(right)
  const shared = map(road('1', { rule: 'LHT', lanes: [lane(2), lane(1, { type: 'bidirectional' }), lane(-1)] }))
  expect(() => edited(shared, call)).toThrow('may change to a lane across the centre')
  const profiles = tag('lateralProfile', {}, cubic('superelevation', { s: 0 }, 0.05))
  expect(() => edited(map(road('1', { rule: 'LHT', profiles, lanes: [lane(1, { level: true })] })), call)).toThrow(
    'is level',
  )
})
