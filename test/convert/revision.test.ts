import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { convert } from '../../src/shared/convert/convert'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { unprojection } from '../../src/shared/export/geo-reference'
import { centreOf, edgesOfLane } from '../../src/shared/geometry/lane-edges'
import { surfacePoint } from '../../src/shared/geometry/station'
import { roadById } from '../../src/shared/model/lookup'
import { readMarks } from '../../src/shared/model/marks'
import { Refusal } from '../../src/shared/refusal'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { legsOfRoad } from '../../src/shared/traffic/leg'
import { checked } from '../support/findings'
import { cubic, lane, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { converted, violationsIn } from './support'

const roadIn = (text: string, id = '1') => roadById(parseDocument(text), id)!
const withLanes = (revision: number, ...lanes: string[]) => mapOfRevision(revision, road('1', { lanes }))
const withItems = (revision: number, holder: string, ...items: string[]) =>
  mapOfRevision(revision, road('1', { after: tag(holder, {}, ...items) }))
const object = (values: object, ...inside: string[]) =>
  tag('object', { id: 1, s: 10, t: 5, zOffset: 0, ...values }, ...inside)
const signal = (values: object, ...inside: string[]) =>
  tag(
    'signal',
    { id: 1, s: 10, t: -5, zOffset: 0, orientation: '+', type: 206, subtype: -1, dynamic: 'no', ...values },
    ...inside,
  )
const corner = (u: number, v: number) => tag('cornerLocal', { u, v, z: 0, height: 1 })
const TRIANGLE = [corner(0, 0), corner(2, 0), corner(0, 2)]
/** Which way each lane runs, if a car may use it. */
const trafficIn = (text: string) =>
  legsOfRoad(0, roadIn(text)).flatMap(({ lane, towards, open }) => (open ? `${lane.id} ${towards}` : []))
const errorsIn = async (text: string) =>
  (await checked(text)).findings.filter(({ severity }) => severity === 'error').map(({ message }) => message)

/** An element that held only a note keeps its end tag. */
const withoutEndTags = (text: string) => text.replace(/(<(\w+)[^<>]*)>\s*<\/\2>/g, '$1/>')

/** Converts, and requires that the result is valid and that the way back gives the very same text. */
async function thereAndBack(text: string, to: number) {
  const there = await converted(text, to)
  expect(violationsIn(there.text)).toEqual([])
  expect(await errorsIn(there.text)).toEqual([])
  const back = await converted(there.text, Number(/revMinor="(\d)"/.exec(text)![1]))
  expect(withoutEndTags(back.text)).toBe(text)
  return there
}

describe('what stays', () => {
  test('a map in its own revision is not touched, even if it has faults', async () => {
    const text = withLanes(7, lane(-1, { level: 0, type: 'walking' }))
    expect(await converted(text, 7)).toMatchObject({ text, changes: [], kept: [], left: [] })
  })

  test('comments, quotes, spellings and line ends', async () => {
    const plain = withLanes(7, lane(-1, { type: 'sidewalk' }, '<!-- paved -->'))
    const text = swap(plain, 'a="3.5"', "a = '3.50e0'").replaceAll('\n', '\r\n')
    expect((await converted(text, 8)).text).toBe(swap(text, 'revMinor="7"', 'revMinor="8"'))
  })

  test('a fault in the shape of a road is listed, and not hidden', async () => {
    const { live, left } = await converted(swap(withLanes(4, lane(-1)), 'a="3.5"', 'a="wide"'), 7)
    expect(live).toContain('a="wide"')
    expect(left).toEqual([{ message: 'The a of <width> is not valid in OpenDRIVE 1.7.', count: 1, where: 'road 1' }])
  })
})

describe('what is kept', () => {
  const curbs = withLanes(8, lane(-1, { type: 'curb' }), lane(-2, { type: 'curb' }))
  const temporary = tag('lanes', { layer: 'temporary' }, '<!-- works -->', section(20, lane(-1, { width: 2.5 })))
  const works = mapOfRevision(9, road('1', { after: temporary }))

  test('is listed, and comes back in the first revision that has it', async () => {
    const down = await thereAndBack(curbs, 4)
    expect(down.kept).toEqual([{ message: 'type="curb" of <lane>, now "border"', count: 2, where: 'road 1' }])
    const still = await converted(down.text, 5)
    expect([still.restored, still.live]).toEqual([[], expect.not.stringContaining('curb')])
    const up = await converted(still.text, 6)
    expect(up.restored).toEqual([{ message: 'type="curb" of <lane>', count: 2, where: 'road 1' }])
    expect(up.text).toBe(swap(curbs, 'revMinor="8"', 'revMinor="6"'))
  })

  test('has names that no reader acts on, and its comments', async () => {
    const { text } = await thereAndBack(works, 7)
    expect([text.match(/<laneSection /g)!.length, text.includes('<!-- works -->')]).toEqual([1, true])
  })

  test('does not come back over an edit', async () => {
    const retyped = swap((await converted(curbs, 4)).text, 'type="border"', 'type="median"')
    const { live, left } = await converted(retyped, 8)
    expect([live.match(/(?<=id="-\d" type=")\w+/g), left.length]).toEqual([['median', 'curb'], 1])
  })

  test('does not come back to a road that was turned round, but does to one that was moved', async () => {
    const { doc } = await converted(works, 7)
    const after = (call: object) => converted(textOf(applyActions(doc, [{ road: '1', ...call }])), 9)
    const reversed = await after({ action: 'reverse-road' })
    expect([roadIn(reversed.text).temporary, reversed.text.includes('<lanes-kept')]).toEqual([undefined, true])
    expect(roadIn((await after({ action: 'move-road', dx: 5, dy: 0 })).text).temporary).toBeDefined()
  })

  test('is read as maps have stored it', async () => {
    const notes = [
      tag('attribute', { revision: '1.8', name: 'type', was: 'walking', now: 'sidewalk' }),
      tag('elements', { revision: '1.8', position: 1 }, tag('dataQuality-kept')),
    ]
    const text = withLanes(
      4,
      lane(-1, { type: 'sidewalk' }, tag('userData', { code: 'lanewright:kept', value: '' }, ...notes)),
    )
    expect((await converted(text, 8)).text).toBe(withLanes(8, lane(-1, { type: 'walking' }, tag('dataQuality'))))
  })

  test("a vendor's names come back in the revision that had them", async () => {
    const text = mapOfRevision(
      6,
      swap(road('1'), 'junction="-1"', 'junction="-1" surveyed="yes"'),
      tag('scenery', { file: 'a.osg' }),
    )
    expect((await thereAndBack(text, 7)).live).not.toMatch(/surveyed|scenery/)
  })

  test('a crossing, with the road that only crosses', async () => {
    const ends = ['startLaneLink', 'endLaneLink'].map((name) => tag(name, { s: 50, from: 1, to: -1 }))
    const path = tag('crossPath', { id: 0, crossingRoad: 2, roadAtStart: 1, roadAtEnd: 1 }, ...ends)
    const walk = road('2', {
      at: [50, -4, Math.PI / 2],
      segments: [8],
      junction: '9',
      lanes: [lane(-1, { type: 'sidewalk' })],
    })
    const text = mapOfRevision(
      8,
      road('1'),
      walk,
      tag('junction', { id: 9, type: 'virtual', mainRoad: 1, sStart: 48, sEnd: 55 }, path),
    )
    const { text: older } = await converted(text, 7)
    expect([violationsIn(older), await errorsIn(older), roadIn(older, '2').junction]).toEqual([[], [], undefined])
    expect(withoutEndTags((await converted(older, 8)).text)).toBe(text)
  })
})

describe('the surface', () => {
  const coefficients = (name: string, ...terms: number[]) => tag(name, {}, cubic('coefficients', { s: 0 }, ...terms))
  const strips = [
    tag('strip', { id: 1 }, coefficients('width', 1, 0.01), coefficients('linear', 0.02, 0, -4e-6)),
    tag('strip', { id: 2, mode: 'relative' }, coefficients('quadratic', -0.01), coefficients('cubic', 0.001)),
    tag('strip', { id: -1 }, coefficients('linear', 0.025)),
  ]
  const falls = [
    cubic('superelevation', { s: 0 }, 0.03),
    cubic('crossfall', { s: 0, side: 'both' }, 0.02, 0, 1e-5),
    cubic('crossfall', { s: 60, side: 'left' }, -0.04),
    cubic('shape', { s: 0, t: -4 }, 0, 0.05, -0.006),
  ]

  test.each([
    ['crossfall, with a step', 5, 7, falls],
    [
      'a cross-section surface',
      8,
      4,
      [tag('crossSectionSurface', {}, coefficients('tOffset', -0.5), tag('surfaceStrips', {}, ...strips))],
    ],
  ])('%s becomes shapes', async (_, from, to, records) => {
    const text = mapOfRevision(from, road('1', { profiles: tag('lateralProfile', {}, ...records) }))
    const { text: result, changes } = await thereAndBack(text, to)
    const [before, after] = [roadIn(text), roadIn(result)]
    expect(changes.filter(({ kind }) => kind !== 'changed')).toEqual([])
    for (const s of [0, 13.7, 59.99, 60, 77.7, 100])
      for (const t of [-3.5, -1.1, 0, 0.7, 3.5])
        expect(surfacePoint(after, s, t)[2]).toBeCloseTo(surfacePoint(before, s, t)[2], 3.7)
  })

  test('an even crossfall is one profile, in closed form', async () => {
    const profiles = tag('lateralProfile', {}, cubic('crossfall', { s: 0, side: 'both' }, Math.atan(0.02)))
    const { live } = await converted(mapOfRevision(4, road('1', { profiles })), 6)
    expect(live).toContain(
      cubic('shape', { s: 0, t: -5 }, -0.1, 0.02) + cubic('shape', { s: 0, t: 0 }, 0, -0.02) + '</lateralProfile>',
    )
  })

  test('borders beside a lane offset become widths in 1.8', async () => {
    const lanes = section(0, lane(-1, { width: false }, cubic('border', { sOffset: 0 }, -3)))
    const { live, changes } = await converted(
      mapOfRevision(7, road('1', { sections: [cubic('laneOffset', { s: 0 }, 1), lanes] })),
      8,
    )
    expect([live.includes('<width sOffset="0" a="4"'), changes.some(({ kind }) => kind === 'moved')]).toEqual([
      true,
      false,
    ])
  })

  test.each([
    ['+proj=utm +zone=32 +datum=WGS84', 0, true],
    ['+proj=tmerc +lat_0=0 +lon_0=9 +x_0=500000 +datum=WGS84', 0.4, false],
    ['EPSG:3857', 0, false],
  ])(
    'the map stays in its place on the Earth without an offset: %s, turned by %d',
    async (proj, hdg, keepsCoordinates) => {
      const header = `"7">${tag('geoReference', {}, proj)}${tag('offset', { x: 690_000, y: 5_330_000, z: 0, hdg })}</header>`
      const text = swap(mapOfRevision(7, road('1', { at: [20, 30] })), '"7"/>', header)
      const { text: result, changes } = await converted(text, 4)
      const [before, after] = [text, result].map((each) => {
        const [x, y] = surfacePoint(roadIn(each), 100, 0)
        return { x, place: unprojection(parseDocument(each))(x, y)!.map((degrees) => degrees.toFixed(7)) }
      })
      expect([after!.place, after!.x === before!.x, violationsIn(result)]).toEqual([
        before!.place,
        keepsCoordinates,
        [],
      ])
      if (keepsCoordinates) expect(changes.map(({ kind }) => kind)).toEqual(['changed'])
    },
  )

  test('strokes that are drawn once are drawn once in 1.4', async () => {
    const explicit = tag('explicit', {}, tag('line', { length: 4, tOffset: 0.2, sOffset: 30, width: 0.15 }))
    const text = withLanes(7, lane(-1, {}, tag('roadMark', { sOffset: 0, type: 'custom', color: 'white' }, explicit)))
    const [line] = readMarks(roadIn((await thereAndBack(text, 4)).text).sections[0]!.right[0]!)[0]!.lines
    expect([line!.from, line!.painted, line!.tOffset, line!.period > 70]).toEqual([30, 4, 0.2, true])
  })
})

describe('the traffic', () => {
  const travel = (travelDir: string) => tag('userData', { code: 'vectorLane' }, tag('vectorLane', { travelDir }))
  const access = (rule: string, ...users: string[]) =>
    tag('access', { sOffset: 0, rule }, ...users.map((type) => tag('restriction', { type })))

  test.each([
    ['a two-way lane', [lane(-1, { direction: 'both' })]],
    [
      'a two-way bus lane',
      [lane(-1, { type: 'bus', direction: 'both' }), lane(-2, { type: 'entry', direction: 'both' })],
    ],
    ['only reversed lanes', [lane(-1, { direction: 'reversed' })]],
    ['one reversed lane', [lane(-1, { direction: 'reversed' }), lane(-2)]],
    ['bus and slip lanes', [lane(-1, { type: 'slipLane' }), lane(-2, { type: 'bus' })]],
    [
      'lanes for some only',
      [lane(-1, {}, access('allow', 'bus', 'passengerCar')), lane(-2, {}, access('allow', 'HOV'))],
    ],
    [
      'lanes for all but some',
      [lane(-1, {}, access('deny', 'truck', 'pedestrian')), lane(-2, {}, access('deny', 'passengerCar'))],
    ],
  ])('%s', async (_, lanes) => {
    const text = withLanes(8, ...lanes)
    for (const to of [4, 7]) {
      const { text: result } = await converted(text, to)
      expect([trafficIn(result), violationsIn(result)]).toEqual([trafficIn(text), []])
      expect(trafficIn((await converted(result, 8)).text)).toEqual(trafficIn(text))
    }
  })

  test('follows what was edited in between', async () => {
    const back = async (lanes: string[], from: string, to: string) =>
      trafficIn((await converted(swap((await converted(withLanes(8, ...lanes), 7)).text, from, to), 8)).text)
    expect(await back([lane(-1, { direction: 'both' })], '"bidirectional"', '"driving"')).toEqual(['-1 end'])
    expect(await back([lane(-1, { direction: 'reversed' })], '"LHT"', '"RHT"')).toEqual(['-1 end'])
  })

  test('says so where only user data can turn a lane round', async () => {
    const left = async (...lanes: string[]) => (await converted(withLanes(8, ...lanes), 7)).left.length
    expect(await left(lane(-1, { direction: 'reversed' }))).toBe(0)
    expect(await left(lane(-1, { direction: 'reversed' }), lane(-2))).toBe(1)
  })

  test("access takes each revision's form", async () => {
    const text = withLanes(4, lane(-1, {}, tag('access', { sOffset: 0, restriction: 'autonomous traffic' })))
    expect((await thereAndBack(text, 7)).live).toContain(
      '<access sOffset="0" restriction="autonomousTraffic" rule="deny"/>',
    )
    expect((await converted(text, 8)).live).toContain(access('deny', 'autonomousTraffic'))
  })

  test("a road's speed is whole in 1.4", async () => {
    const type = tag('type', { s: 0, type: 'townLocal' }, tag('speed', { max: 13.89, unit: 'm/s' }))
    const { live } = await thereAndBack(mapOfRevision(7, swap(road('1'), '<planView>', `${type}<planView>`)), 4)
    expect(live).toContain('<type s="0" type="town"><speed max="50" unit="km/h"/>')
    const raised = swap(
      (await converted(mapOfRevision(7, swap(road('1'), '<planView>', `${type}<planView>`)), 4)).text,
      '"50"',
      '"60"',
    )
    expect((await converted(raised, 7)).live).toContain('<speed max="60" unit="km/h"/>')
  })

  test('a sign that is out of force governs no lane', async () => {
    const { live } = await converted(withItems(9, 'signals', signal({ invalidated: true })), 8)
    expect(live).toContain('<validity fromLane="0" toLane="0"/>')
  })

  const reversed = [1, -1].map((id) => lane(id, { direction: 'reversed' }))

  test.each([
    ['the left-hand rule', mapOfRevision(7, road('1', { rule: 'LHT' })), 4],
    ['reversed lanes, in 1.4', withLanes(8, ...reversed), 4],
    ['reversed lanes, in 1.7', withLanes(8, ...reversed), 7],
  ] as const)('keeps left by the standard alone: %s', async (_, source, revision) => {
    const { doc } = await convert(parseDocument(source), inlinePool, { revision, target: 'esmini' })
    const text = textOf(doc).replace(/<userData[^]*?<\/userData>/g, '')
    const graph = new LaneGraph(parseDocument(text))
    const ways = Array.from(graph.allLegs(), ({ road, section, lane, first, last }) => {
      const at = (s: number) => surfacePoint(road, s, centreOf(edgesOfLane(road, section, lane.id, s)!))
      return `${at(last)[0] > at(first)[0] ? 'east' : 'west'} at ${at(first)[1].toFixed(2)}`
    })
    expect([ways.sort(), violationsIn(text)]).toEqual([['east at 1.75', 'west at -1.75'], []])
  })

  test('left-hand lanes are not renumbered for a revision alone', async () => {
    await expect(converted(mapOfRevision(7, road('1', { rule: 'LHT' })), 4)).rejects.toThrow(/keeps left on road 1/)
  })

  test("RoadRunner's directions are the standard's in 1.8, and no target is given a rule in 1.4", async () => {
    const text = withLanes(6, lane(1, {}, travel('forward')), lane(-1, {}, travel('backward')))
    expect((await converted(text, 8)).live.match(/direction="reversed"/g)).toHaveLength(2)
    const { doc, left } = await convert(parseDocument(text), inlinePool, { revision: 4, target: 'esmini' })
    expect([violationsIn(textOf(doc)), left.some(({ message }) => message.includes('[lane-direction]'))]).toEqual([
      [],
      true,
    ])
  })

  test('a direct junction becomes a common one', async () => {
    const branch = (id: string, y: number) => road(id, { at: [100, y], from: 'junction 9', lanes: [lane(-1)] })
    const into = (linkedRoad: number, from: number) =>
      tag(
        'connection',
        { id: linkedRoad, incomingRoad: 1, linkedRoad, contactPoint: 'start' },
        tag('laneLink', { from, to: -1 }),
      )
    const trunk = road('1', { to: 'junction 9', lanes: [lane(-1), lane(-2)] })
    const text = mapOfRevision(
      7,
      trunk,
      branch('2', 0),
      branch('3', -3.5),
      tag('junction', { id: 9, type: 'direct' }, into(2, -1), into(3, -2)),
    )
    const { text: result, live } = await converted(text, 6)
    expect([violationsIn(result), await errorsIn(result), live.match(/connectingRoad/g)!.length]).toEqual([[], [], 2])
  })
})

describe('signals and objects', () => {
  test('an outline is wrapped and unwrapped, but a crosswalk keeps the form that CARLA reads', async () => {
    const outline = tag('outline', {}, ...TRIANGLE)
    const text = withItems(
      4,
      'objects',
      object({ type: 'building' }, outline),
      object({ id: 2, type: 'crosswalk' }, outline),
    )
    const { live, kept, changes } = await thereAndBack(text, 7)
    expect(live.match(/<outline[^>]*>/g)).toEqual(['<outlines>', '<outline id="0" closed="true">', '<outline>'])
    expect([kept, changes.filter(({ loses }) => loses)]).toEqual([[], []])
  })

  test('an open outline does not become an area in 1.4', async () => {
    const text = withItems(
      7,
      'objects',
      object({}, tag('outlines', {}, tag('outline', { id: 0, closed: false }, ...TRIANGLE))),
    )
    expect((await thereAndBack(text, 4)).live).toContain(tag('outline', {}, ...TRIANGLE, TRIANGLE[1]))
  })

  test('a curved outline becomes corners on the curve', async () => {
    const curve = tag('curveLocal', { u: 0, v: -2, z: 0, hdg: 0, length: 6, height: 1 }, tag('arc', { curvature: 0.5 }))
    const { live } = await thereAndBack(
      withItems(9, 'objects', object({}, tag('outlines', {}, tag('outline', { id: 0 }, curve)))),
      8,
    )
    const radii = Array.from(live.matchAll(/u="(.*?)" v="(.*?)"/g), ([, u, v]) =>
      Math.hypot(Number(u), Number(v)).toFixed(6),
    )
    expect([radii.length > 10, new Set(radii)]).toEqual([true, new Set(['2.000000'])])
  })

  test("a parking space's lines become the object's", async () => {
    const space = tag(
      'parkingSpace',
      { access: 'all' },
      tag('marking', { side: 'left', type: 'solid', width: 0.1, color: 'blue' }),
    )
    const { live } = await converted(withItems(4, 'objects', object({ type: 'parkingSpace' }, space)), 7)
    expect(live).toContain('<parkingSpace access="all"/><markings><marking side="left" color="blue" width="0.1"')
  })

  test('each row of an object stays on the map in 1.5', async () => {
    const row = (s: number) => tag('repeat', { s, length: 10, distance: 2 })
    const { live } = await converted(withItems(4, 'objects', object({}, row(10), row(50))), 5)
    expect(live.match(/<object id="\d"|<repeat s="\d+"/g)).toEqual([
      '<object id="1"',
      '<repeat s="10"',
      '<object id="2"',
      '<repeat s="50"',
    ])
  })

  test('sizes and types that 1.8 does not let go together', async () => {
    const text = withItems(
      7,
      'objects',
      object({ type: 'barrier', radius: 1 }),
      object({ id: 2, radius: 1, length: 2, width: 3 }),
    )
    const { text: result, live } = await converted(text, 8)
    expect([
      violationsIn(result),
      live.match(/type="\w+" radius="1" subtype="\w+"|length="2" width="3"/g)!.length,
    ]).toEqual([[], 2])
  })

  test('countries change their code', async () => {
    const text = withItems(7, 'signals', signal({ country: 'SE' }))
    expect((await thereAndBack(text, 4)).live).toContain('country="SWE"')
  })

  test('lights that shared an id get their own, under the same controller', async () => {
    const controller = tag('controller', { id: 1 }, tag('control', { signalId: 1 }))
    const text = mapOfRevision(4, road('1', { after: tag('signals', {}, signal({}), signal({ s: 20 })) }), controller)
    const { live } = await thereAndBack(text, 7)
    expect(live.match(/(?<=<signal id="|signalId=")\d/g)).toEqual(['1', '2', '1', '2'])
  })
})

describe('files from before 1.4', () => {
  test('get the later names, and lose the namespace', async () => {
    const world = [
      [11, 5],
      [12, 5],
      [11, 7],
    ].map(([x, y]) => tag('cornerInertial', { x, y, z: 0, height: 1 }))
    const objects = tag('objects', {}, object({ hdg: Math.PI / 2 }, tag('outline', {}, ...world)))
    const signals = tag('signals', {}, signal({}, tag('Validity', { fromLane: -1, toLane: -1 })))
    const controller = tag('controller', { ID: 4 }, tag('control', { signalID: 1 }))
    const text = mapOfRevision(2, road('1', { lanes: [lane(-1, { level: 1 })], after: objects + signals }), controller)
    const {
      text: result,
      live,
      kept,
    } = await converted(swap(text, '<OpenDRIVE>', '<OpenDRIVE xmlns="www.vires.com">'), 4)
    expect([violationsIn(result), kept]).toEqual([[], []])
    for (const part of [
      '<OpenDRIVE>',
      'level="true"',
      '<validity ',
      '<controller id="4"><control signalId="1"/>',
      'u="2" v="-1"',
    ])
      expect(live).toContain(part)
  })

  test('are refused where a lane type is a number', async () => {
    await expect(converted(withLanes(1, lane(-1, { type: 1 })), 4)).rejects.toThrow(Refusal)
  })
})
