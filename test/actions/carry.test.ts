import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { diff } from '../../src/shared/diff/diff'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { openMap } from '../../src/shared/document/file'
import { wrapAngle } from '../../src/shared/geometry/pose'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { junctionById, roadById } from '../../src/shared/model/lookup'
import { readObjects } from '../../src/shared/model/objects'
import { readSignals } from '../../src/shared/model/signals'
import { child, children, type XmlNode } from '../../src/shared/xml/node'
import { checked } from '../support/findings'
import { hasShared, publicMaps, shared } from '../support/needs'
import { connection, cubic, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { errorsIn } from './authoring'
import { inventoryOf, isInTraffic, missingFrom, placesOf, roadsOf } from './inventory'

const edited = (doc: MapDocument | string, ...calls: object[]) =>
  applyActions(typeof doc === 'string' ? parseDocument(doc) : doc, calls)
const item = (doc: MapDocument, name: string) => placesOf(doc).find((each) => each.name === name)!
const fromMouth = (doc: MapDocument, name: string) => item(doc, name).road.length - item(doc, name).s
const ranges = (node: XmlNode) => children(node, 'validity').map(({ attrs }) => `${attrs.fromLane}..${attrs.toLane}`)
const apart = (a: { x: number; y: number }, b: { x: number; y: number }) => Math.hypot(a.x - b.x, a.y - b.y)
const railOf = (doc: MapDocument, id: string) =>
  readObjects(item(doc, `object ${id}`).road.node).find(({ node }) => node.attrs.id === id)!.repeats

/** Road 1 is 80 m long and ends at junction 100. Its lanes are 3.5 m wide, with a 0.3 m shoulder and a 2 m pavement. */
const crossroads = (revision = '1.7') =>
  edited(
    buildTemplate('crossroads', { revision }),
    { action: 'place', item: 'traffic-light', id: 'light', road: '1', s: 74 },
    { action: 'set-validity', element: 'signal', id: 'light', lanes: [-1] },
    { action: 'add-stop-line', id: 'line', road: '1', s: 74 },
    { action: 'add-crosswalk', id: 'zebra', road: '1', s: 77.5 },
    { action: 'place', item: 'speed-limit', id: 'sign', road: '1', s: 40 },
    { action: 'add-guard-rail', id: 'rail', road: '1', from: 20, to: 70 },
    { action: 'place', item: 'building', id: 'house', road: '1', s: 78, t: 25 },
    { action: 'group-signals', id: '1', signals: ['light'], junction: '100' },
  )

async function expectWhole(before: MapDocument, after: MapDocument) {
  expect(missingFrom(inventoryOf(after), inventoryOf(before))).toEqual([])
  const { findings } = await checked(textOf(after))
  expect(findings.filter(({ severity }) => severity !== 'info').map(({ message }) => message)).toEqual([])
}

describe('along the road', () => {
  test.each([
    { action: 'rebuild-junction', junction: '100', radius: 12 },
    { action: 'make-roundabout', junction: '100' },
    { action: 'trim-road', road: '1', to: 72, follow: true },
    { action: 'move-road-end', road: '1', end: 'end', x: -16, follow: true },
    { action: 'move-road-end', road: '1', end: 'start', x: -130, follow: true },
    { action: 'move-road-end', road: '1', end: 'start', x: -75, follow: true },
  ])('the mouth keeps its things, and the rest stay in place: %j', async (call) => {
    const before = crossroads()
    const after = edited(before, call)
    expect(Math.abs(roadById(after, '1')!.length - 80)).toBeGreaterThan(4)
    await expectWhole(before, after)
    for (const name of ['signal light', 'signal line', 'object zebra'])
      expect(fromMouth(after, name), name).toBeCloseTo(fromMouth(before, name), 5)
    for (const name of ['signal sign', 'object rail', 'object house'])
      expect(apart(item(after, name), item(before, name)), name).toBeLessThan(1e-4)
    const { s, length } = railOf(after, 'rail').at(-1)!
    expect(roadById(after, '1')!.length - s - length).toBeCloseTo(10, 5)
  })

  test.each(['rural', 'urban', 'motorway'])(
    'the %s preset keeps all at the mouth, beside the new lanes',
    async (crossSection) => {
      const after = edited(crossroads(), { action: 'set-cross-section', road: '1', crossSection, follow: true })
      await expectWhole(crossroads(), after)
      expect(['signal light', 'object zebra'].map((name) => fromMouth(after, name))).toEqual(
        [6, 2.5].map((metres) => expect.closeTo(metres, 5)),
      )
      expect(isInTraffic(after, item(after, 'signal light'))).toBe(false)
    },
  )

  test("a roundabout's entry takes over the controller and the user data", () => {
    const before = edited(crossroads(), {
      action: 'add-element',
      in: { element: 'junction', id: '100' },
      xml: '<userData code="kept"/>',
    })
    const after = edited(before, { action: 'make-roundabout', junction: '100' })
    const entry = junctionById(after, roadById(after, '1')!.links.end!.elementId)!
    expect(children(entry.node, 'controller').map(({ attrs }) => attrs.id)).toEqual(['1'])
    expect(textOf(after)).toContain('<userData code="kept"/>')
  })

  test('trimming a free end moves what stood there, unless it is told to delete it', () => {
    const trim = { action: 'trim-road', road: '1', from: 45 }
    expect(item(edited(crossroads(), trim), 'signal sign').s).toBe(0)
    const lost = missingFrom(inventoryOf(edited(crossroads(), { ...trim, items: 'delete' })), inventoryOf(crossroads()))
    expect(lost).toEqual(['signal sign'])
  })

  test('an outline that a split cuts through keeps its corners', () => {
    const corners = [
      [45, 5],
      [60, 5],
      [60, 9],
    ].map(([s, t]) => tag('cornerRoad', { s, t, dz: 0, height: 1 }))
    const object = tag(
      'object',
      { id: 1, s: 55, t: 6, zOffset: 0 },
      tag('outlines', {}, tag('outline', {}, ...corners)),
    )
    const after = edited(map(road('1', { after: tag('objects', {}, object) })), {
      action: 'split-road',
      road: '1',
      s: 50,
      id: '2',
    })
    const [outline] = readObjects(roadById(after, '2')!.node)[0]!.outlines
    expect(outline!.corners.map(({ frame, at }) => [frame, ...at])).toEqual([
      ['local', -10, -1, 0],
      ['local', 5, -1, 0],
      ['local', 5, 3, 0],
    ])
  })
})

describe('across the road', () => {
  test.each([
    [{ action: 'add-lane', road: '1', lane: -2, follow: true }, 3.5, '-2..-1'],
    [{ action: 'add-lane', road: '1', lane: -1 }, 3.5, '-2..-1'],
    [{ action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 4.25, follow: true }, 0.75, '-1..-1'],
    [{ action: 'widen-lane', road: '1', section: 0, lane: -1, by: -0.5, follow: true }, -0.5, '-1..-1'],
  ])('%j', (call, gain, validity) => {
    const [before, after] = [crossroads(), edited(crossroads(), call)]
    for (const name of ['signal light', 'signal sign', 'object rail'])
      expect(item(after, name).t).toBeCloseTo(item(before, name).t - gain, 6)
    expect(railOf(after, 'rail').map((repeat) => repeat.at(repeat.length).t)).toEqual([expect.closeTo(-6.1 - gain, 6)])
    const [line, zebra] = [item(after, 'signal line'), item(after, 'object zebra')]
    expect([line.t, Number(line.node.attrs.width)]).toEqual([-(3.5 + gain) / 2, 3.5 + gain])
    const { corners } = readObjects(zebra.road.node).find(({ type }) => type === 'crosswalk')!.outlines[0]!
    expect(corners.map(({ at }) => zebra.t + at[1])).toEqual([-3.5 - gain, 3.5].flatMap((t) => [t, t, t]))
    expect([line, item(after, 'signal light')].map(({ node }) => ranges(node))).toEqual([[validity], [validity]])
    expect(item(after, 'object house').t).toBe(25)
  })

  test('a lane that is added and removed again leaves everything where it was', () => {
    const after = edited(
      crossroads(),
      { action: 'add-lane', road: '1', lane: -2 },
      { action: 'remove-lane', road: '1', section: 0, lane: -1 },
    )
    const said = (doc: MapDocument) =>
      placesOf(doc).map(({ name, s, t, node }) => [name, s, t, node.attrs.width, ranges(node)])
    expect(said(after)).toEqual(said(crossroads()))
  })

  test('what is painted on a removed lane goes with it, its sign governs no other, and both are reported', () => {
    const arrow = tag('object', { id: 'arrow', type: 'roadMark', name: 'Arrow', s: 60, t: -5.25, zOffset: 0 })
    const before = edited(
      crossroads(),
      { action: 'add-lane', road: '1', lane: -2, follow: true },
      { action: 'set-validity', element: 'signal', id: 'sign', lanes: [-2] },
      { action: 'add-element', in: { element: 'road', id: '1' }, path: 'objects', xml: arrow },
    )
    const after = edited(before, { action: 'remove-lane', road: '1', section: 0, lane: -2, follow: true })
    expect(missingFrom(inventoryOf(after), inventoryOf(before))).toEqual(['object arrow'])
    expect([ranges(item(after, 'signal sign').node), ranges(item(after, 'signal line').node)]).toEqual([
      ['0..0'],
      ['-1..-1'],
    ])
    const losses = diff(before, after).filter(({ kind, loses }) => kind === 'removed' || loses)
    expect(losses.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^Object arrow .*was removed/),
        expect.stringMatching(/^Signal sign .*it no longer applies to any lane/),
      ]),
    )
  })

  const corners = (name: string, ...places: object[]) => tag('outline', {}, ...places.map((at) => tag(name, at)))
  test.each([
    ['a box', { width: 7, length: 2 }, ''],
    ['a turned box', { width: 2, length: 7, hdg: 1.5708 }, ''],
    ['an outline', {}, corners('cornerRoad', { s: 59, t: -9 }, { s: 59, t: -1.5 }, { s: 61, t: -5.25 })],
    ['a local outline', { hdg: 1.5708 }, corners('cornerLocal', { u: 0, v: 0 }, { u: 4, v: 0 }, { u: 4, v: 1 })],
    ['a stop line', { name: 'StopLine', length: 7 }, ''],
    ['a stop line for more lanes', { name: 'StopLine' }, tag('validity', { fromLane: -3, toLane: -1 })],
  ])('paint that reaches beyond a removed lane stays: %s', (_, values, inside) => {
    const paint = tag('object', { id: 'paint', type: 'roadMark', s: 60, t: -5.25, zOffset: 0, ...values }, inside)
    const before = map(road('1', { lanes: [lane(-1), lane(-2), lane(-3)], after: tag('objects', {}, paint) }))
    const after = edited(before, { action: 'remove-lane', road: '1', section: 0, lane: -2 })
    expect(inventoryOf(after)).toEqual(['object paint'])
  })

  test.each([
    [{ action: 'remove-lane', section: 0, lane: -2 }, [-2, -2]],
    [{ action: 'move-item', element: 'signal', id: 'sign', s: 80 }, [-2, 2]],
  ])('a signal that loses several validities at once does not come to govern all lanes: %j', (call, ids) => {
    const validities = ids.map((id) => tag('validity', { fromLane: id, toLane: id }))
    const sign = tag('signal', { id: 'sign', s: 20, t: -8, orientation: 'none' }, ...validities)
    const sections = [section(0, lane(2), lane(1), lane(-1), lane(-2)), section(50, lane(1), lane(-1))]
    const after = edited(map(road('1', { sections, after: tag('signals', {}, sign) })), { ...call, road: '1' })
    expect(ranges(item(after, 'signal sign').node)).toEqual(['0..0'])
  })

  test('signals and marks cross over with their traffic', () => {
    const arrow = tag('object', { id: 'arrow', type: 'roadMark', name: 'Arrow', s: 60, t: -1.75, zOffset: 0, hdg: 0.1 })
    const before = edited(
      crossroads(),
      { action: 'add-element', in: { element: 'road', id: '1' }, path: 'objects', xml: arrow },
      { action: 'add-lane', road: '1', lane: 2, follow: true },
    )
    const after = edited(before, { action: 'set-traffic-rule', rule: 'LHT' })
    expect(['signal light', 'signal line', 'object arrow'].map((name) => item(after, name).t)).toEqual([7.75, 3.5, 3.5])
    expect([item(after, 'signal line').node.attrs.width, ranges(item(after, 'signal line').node)]).toEqual([
      '7',
      ['1..2'],
    ])
  })

  test('without follow, a width is all that changes', () => {
    const after = edited(crossroads(), { action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 5 })
    expect(item(after, 'signal light').t).toBe(-4.25)
  })

  test.each(['1.7', '1.5'])('a rail follows a taper, in %s', async (revision) => {
    const call = { action: 'add-tapered-lane', road: '1', lane: -2, from: 25, taper: 30, follow: true }
    const after = edited(crossroads(revision), call)
    await expectWhole(crossroads(revision), after)
    const repeats = readObjects(roadById(after, '1')!.node).flatMap((object) => object.repeats)
    for (let s = 20; s < 65; s++) {
      const [repeat, u] = [repeats.findLast((each) => each.s <= s)!, Math.max(0, Math.min(1, (s - 25) / 30))]
      expect(Math.abs(repeat.at(s - repeat.s).t + 6.1 + 3.5 * u * u * (3 - 2 * u))).toBeLessThan(0.04)
    }
  })

  test('a row of posts keeps its stations beside a taper', () => {
    const row = tag('repeat', {
      s: 5,
      length: 90,
      distance: 10,
      tStart: -4,
      tEnd: -4,
      heightStart: 1,
      heightEnd: 1,
      zOffsetStart: 0,
      zOffsetEnd: 0,
    })
    const posts = tag('objects', {}, tag('object', { id: 1, type: 'pole', s: 5, t: -4, zOffset: 0 }, row))
    const after = edited(map(road('1', { after: posts })), {
      action: 'add-tapered-lane',
      road: '1',
      lane: -2,
      from: 40,
      taper: 20,
    })
    const copies = railOf(after, '1').flatMap((repeat) =>
      Array.from({ length: Math.floor(repeat.length / 10) + 1 }, (_, i) => repeat.at(10 * i)),
    )
    expect(copies.map(({ s }) => s)).toEqual([5, 15, 25, 35, 45, 55, 65, 75, 85, 95])
    expect(copies.map(({ t }) => Number(t.toFixed(2)))).toEqual([-4, -4, -4, -4, -4.55, -6.95, -7.5, -7.5, -7.5, -7.5])
  })

  test('banking lifts what stands beside the road with the ground', () => {
    const after = edited(crossroads(), { action: 'set-superelevation', road: '1', s: 40, angle: 0.05, follow: true })
    const rise =
      Number(item(after, 'signal sign').node.attrs.zOffset) -
      Number(item(crossroads(), 'signal sign').node.attrs.zOffset)
    expect(rise).toBeCloseTo(-4.25 * Math.sin(0.05), 3)
  })
})

describe('in a junction', () => {
  const light = {
    id: 'far',
    s: 16,
    t: -7,
    zOffset: 2,
    dynamic: 'yes',
    orientation: '+',
    country: 'DE',
    type: 1000001,
    subtype: -1,
    hOffset: 0.2,
  }
  const add = (id: string, xml: string) => ({ action: 'add-element', in: { element: 'road', id }, xml })
  const reference = tag(
    'signals',
    {},
    tag('signalReference', { id: 'far', s: 0, t: 0, orientation: '+' }, tag('validity', { fromLane: -1, toLane: -1 })),
  )
  /** The light stands on the far corner, by road 102, which leads straight on from road 1. The turns refer to it. */
  const signalled = () =>
    edited(
      buildTemplate('crossroads'),
      add('102', tag('signals', {}, tag('signal', { ...light, s: 20 }, tag('validity', { fromLane: -1, toLane: -1 })))),
      add('101', reference),
      add('103', reference),
      { action: 'set-lane-speed', road: '102', section: 0, lane: -1, max: 30 },
      {
        action: 'add-element',
        in: { element: 'road', id: '102' },
        path: 'lanes/laneSection/right/lane',
        xml: '<userData code="lane"/>',
      },
      { action: 'add-element', in: { element: 'junction', id: '100' }, xml: '<priority high="102" low="109"/>' },
      { action: 'replace-text', in: { element: 'road', id: '102' }, old: '<signal ', new: '<!-- far side --><signal ' },
    )
  const from1 = (doc: MapDocument) =>
    junctionById(doc, '100')!
      .connections.filter(({ incomingRoad }) => incomingRoad === '1')
      .map((each) => roadById(doc, each.road!)!)
      .filter(({ name }) => !name.startsWith('Corner'))

  test('a rebuild keeps the place and the facing of a light on a road that ran the other way', async () => {
    const before = edited(signalled(), { action: 'reverse-road', roads: ['101', '102'] })
    const after = edited(before, { action: 'rebuild-junction', junction: '100' })
    await expectWhole(before, after)
    const [was, now] = [item(signalled(), 'signal far'), item(after, 'signal far')]
    expect([apart(was, now), wrapAngle(was.facing - now.facing)]).toEqual([expect.closeTo(0, 4), expect.closeTo(0, 4)])
    expect([now.road.id, now.node.attrs.orientation, ranges(now.node)]).toEqual(['102', '+', ['-1..-1']])
    expect(now.road.sections[0]!.right[0]!.node.children.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['speed', 'userData']),
    )
  })

  test('the movements of a new lane are under the same light and priority', async () => {
    const after = edited(signalled(), { action: 'add-lane', road: '1', lane: -2, follow: true })
    await expectWhole(signalled(), after)
    expect(from1(after).length).toBeGreaterThan(3)
    for (const { node } of from1(after))
      expect(child(node, 'signals')!.children.map(({ attrs }) => attrs.id)).toEqual(['far'])
    expect(children(junctionById(after, '100')!.node, 'priority')).toHaveLength(2)
  })

  test.each([
    { action: 'remove-movement', junction: '100', from: { road: '1', lane: -1 }, to: { road: '3', lane: 1 } },
    { action: 'delete-road', road: '3', follow: true },
    { action: 'rebuild-junction', junction: '100', radius: 14 },
    { action: 'add-lane', road: '3', lane: 2, follow: true },
    { action: 'make-roundabout', junction: '100' },
  ])('the light stays, clear of the traffic: %j', async (call) => {
    const after = edited(signalled(), call)
    expect(await errorsIn(textOf(after))).toEqual([])
    expect(isInTraffic(after, item(after, 'signal far'))).toBe(false)
    expect(item(after, 'signal far').road.links.start!.elementId).toBe('1')
    expect(textOf(after)).toMatch(/<!-- far side -->\s*<signal /)
    expect(textOf(after)).toContain('<userData code="lane"/>')
  })

  test('a light moves once when its road is moved along with some of the arms', () => {
    const after = edited(signalled(), { action: 'move-road', roads: ['1', '2', '3'], dx: 1, follow: true })
    const [was, now] = [item(signalled(), 'signal far'), item(after, 'signal far')]
    expect([now.x - was.x, now.y - was.y]).toEqual([expect.closeTo(1, 6), expect.closeTo(0, 6)])
  })

  test('a rebuild keeps the broken lines that guide a turn', () => {
    const before = edited(buildTemplate('crossroads'), {
      action: 'set-lane-mark',
      road: '103',
      section: 0,
      lane: 0,
      type: 'broken',
    })
    const after = edited(before, { action: 'rebuild-junction', junction: '100', radius: 10 })
    expect(child(roadById(after, '103')!.sections[0]!.center!.node, 'roadMark')!.attrs.type).toBe('broken')
  })

  test('the light goes with the arm that it stops', () => {
    expect(textOf(edited(signalled(), { action: 'delete-road', road: '1' }))).not.toContain('"far"')
  })
})

describe('references', () => {
  const sign = (id: string, inside = '') =>
    tag(
      'signals',
      {},
      tag(
        'signal',
        { id, s: 10, t: -5, zOffset: 2, dynamic: 'no', orientation: '+', country: 'DE', type: 206, subtype: -1 },
        inside,
      ),
    )
  const by = (roadId: string) => tag('positionRoad', { roadId, s: 70, t: -5, zOffset: 2, hOffset: 0.3 })
  /** Where a signal with a positionRoad stands, and which way it faces. */
  function standing(doc: MapDocument) {
    const { node } = item(doc, 'signal a')
    const { roadId, s, t, hOffset } = child(node, 'positionRoad')!.attrs
    const { x, y, hdg } = referencePose(roadById(doc, roadId!)!, Number(s))
    const facing = hdg + Number(hOffset) + (node.attrs.orientation === '+' ? Math.PI : 0)
    return [x - Number(t) * Math.sin(hdg), y + Number(t) * Math.cos(hdg), Math.cos(facing), Math.sin(facing)]
  }

  test.each(['1', '2'].flatMap((host) => ['1', '2'].map((changed) => [host, changed])))(
    'a positionRoad on road %s keeps its place when road %s changes',
    (host, changed) => {
      const before = parseDocument(map(road('1', { after: sign('a', by(host)) }), road('2', { at: [0, 50] })))
      for (const call of [
        { action: 'reverse-road' },
        { action: 'split-road', s: 40 },
        { action: 'trim-road', from: 5 },
        { action: 'move-road-end', end: 'start', x: -30 },
      ])
        expect(standing(edited(before, { ...call, road: changed })), call.action).toEqual(
          standing(before).map((value) => expect.closeTo(value, 6)),
        )
    },
  )

  test('a sign that stands by a road which is deleted stays there', () => {
    const after = edited(map(road('1', { after: sign('a', by('2')) }), road('2', { at: [0, 50] })), {
      action: 'delete-road',
      road: '2',
    })
    expect(readSignals(roadById(after, '1')!.node)[0]!.inertial).toEqual({
      point: [70, 45, 2],
      hdg: expect.closeTo(0.3 - Math.PI),
    })
  })

  const linked = [lane(1, { from: 1 }), lane(-1, { from: -1 })]
  const oneWay = map(road('1'), road('2', { at: [100, 0], from: '1 end', lanes: linked }))
  const linksOf = (doc: MapDocument) => {
    const { links, sections } = roadById(doc, '2')!
    return [links.start?.elementId, links.start?.contactPoint, sections[0]!.right[0]!.links.start[0]?.id]
  }

  test('a road that is not named back follows too', () => {
    expect(linksOf(edited(oneWay, { action: 'reverse-road', road: '1' }))).toEqual(['1', 'start', 1])
    expect(linksOf(edited(oneWay, { action: 'split-road', road: '1', s: 50, id: '3' }))).toEqual(['3', 'end', -1])
    expect(linksOf(edited(oneWay, { action: 'add-lane', road: '1', lane: -1 }))).toEqual(['1', 'end', -2])
    expect(linksOf(edited(oneWay, { action: 'trim-road', road: '1', to: 50 }))).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    const moved = edited(oneWay, { action: 'move-road', road: '1', dy: 2, follow: true })
    expect(referencePose(roadById(moved, '2')!, 0).y).toBeCloseTo(2, 9)
  })

  test('lane links without a road link follow the road that names theirs', () => {
    const silent = map(road('1', { to: '2 start' }), road('2', { at: [100, 0], lanes: linked }))
    expect(linksOf(edited(silent, { action: 'reverse-road', road: '1' }))[2]).toBe(1)
  })

  test('a connection follows an arm that does not name its junction', () => {
    const inner = road('10', {
      at: [100, 0],
      segments: [10],
      junction: '9',
      from: '1 end',
      lanes: [lane(-1, { from: -1 })],
    })
    const after = edited(map(road('1'), inner, junction('9', connection('0', '1', '10 start', [-1, -1]))), {
      action: 'split-road',
      road: '1',
      s: 50,
      id: '3',
    })
    expect(junctionById(after, '9')!.connections[0]!.incomingRoad).toBe('3')
  })

  test('connections follow their lanes through a section that is cut off', async () => {
    const before = edited(buildTemplate('crossroads'), {
      action: 'add-tapered-lane',
      road: '1',
      lane: -1,
      from: 72,
      taper: 4,
      follow: true,
    })
    const after = edited(before, { action: 'trim-road', road: '1', to: 70, follow: true })
    expect(roadById(after, '1')!.sections).toHaveLength(1)
    expect(await errorsIn(textOf(after))).toEqual([])
    const exits = (doc: MapDocument) =>
      new Set(
        junctionById(doc, '100')!
          .connections.filter(({ incomingRoad }) => incomingRoad === '1')
          .map((each) => roadById(doc, each.road!)!.links.end!.elementId),
      )
    expect(exits(after)).toEqual(new Set(['2', '3', '4']))
  })

  test.each([
    { action: 'reverse-road' },
    { action: 'split-road', s: 30 },
    { action: 'split-road', s: 170 },
    { action: 'trim-road', from: 30 },
    { action: 'move-road-end', end: 'start', x: -40 },
    { action: 'set-geometry', index: 0, length: 260 },
    { action: 'add-lane', lane: -1 },
  ])('a virtual junction keeps its place and its main road: %j', async (call) => {
    const before = edited(buildTemplate('straight'), {
      action: 'add-driveway',
      type: 'virtual',
      road: '1',
      s: 100,
      junction: '9',
    })
    const after = edited(before, { ...call, road: '1', follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    const { node, connections } = junctionById(after, '9')!
    const main = roadById(after, node.attrs.mainRoad!)!
    const xs = ['sStart', 'sEnd'].map((name) => referencePose(main, Number(node.attrs[name])).x).sort((a, b) => a - b)
    const { sStart, sEnd } = junctionById(before, '9')!.node.attrs
    expect(xs).toEqual([sStart, sEnd].map((s) => expect.closeTo(Number(s), 6)))
    expect(connections).not.toEqual([])
    for (const { incomingRoad, road: id } of connections)
      expect(incomingRoad).toBe(roadById(after, id!)!.links.start!.elementId)
  })

  test('lane links lead through a section of no length at a cut', () => {
    const sections = [
      section(0, lane(-1, { to: -1 })),
      section(40, lane(-1, { from: -1, to: -2 })),
      section(40, lane(-1), lane(-2, { from: -1 })),
    ]
    const after = edited(map(road('1', { sections })), { action: 'split-road', road: '1', s: 40, id: '2' })
    const onward = (id: string) => roadById(after, id)!.sections.map(({ right }) => right[0]!.links.end[0]?.id)
    expect([onward('1'), onward('2')]).toEqual([[-1], [-2, undefined]])
  })

  test('a direct junction is rebuilt from the lanes that meet', () => {
    const before = edited(buildTemplate('straight', { length: 400 }), {
      action: 'add-ramp',
      road: '1',
      s: 200,
      kind: 'exit',
      type: 'direct',
      junction: '9',
    })
    const broken = edited(before, {
      action: 'set-attributes',
      in: { element: 'junction', id: '9' },
      path: 'connection[1]/laneLink',
      values: { to: -7 },
    })
    const pairs = (doc: MapDocument) =>
      junctionById(doc, '9')!.connections.map(({ laneLinks }) => laneLinks.map(({ from, to }) => [from, to]).sort())
    expect(pairs(edited(broken, { action: 'rebuild-junction', junction: '9' }))).toEqual(pairs(before))
  })

  test('links into and out of the temporary layer follow their own lanes', () => {
    const linked = (id: number, ...links: string[]) => swap(lane(id), '<width', `${tag('link', {}, ...links)}<width`)
    const to = (name: string, id: number, layer: string) => tag(name, { id, layer })
    const works = section(40, linked(-1, to('predecessor', -1, 'permanent')))
    const sections = [
      section(0, linked(-1, to('successor', -1, 'permanent'), to('successor', -1, 'temporary'))),
      section(40, lane(-1, { from: -1 })),
    ]
    const before = mapOfRevision(9, road('1', { sections, after: tag('lanes', { layer: 'temporary' }, works) }))
    const links = (call: object) =>
      textOf(edited(before, { ...call, road: '1' }))
        .match(/<\w+cessor id="-?\d" layer="\w+"/g)!
        .map((each) => each.replace(/<|id=|layer=|"/g, ''))
    expect(links({ action: 'reverse-road' })).toEqual([
      'predecessor 1 permanent',
      'predecessor 1 temporary',
      'successor 1 permanent',
    ])
    expect(links({ action: 'add-lane', lane: -1 })).toEqual([
      'successor -2 permanent',
      'successor -1 temporary',
      'predecessor -2 permanent',
    ])
  })

  test('a ring that is split stays a ring', () => {
    const lanes = [lane(-1, { from: -1, to: -1 })]
    const ring = map(road('1', { segments: [[200 * Math.PI, 0.01]], from: '1 end', to: '1 start', lanes }))
    const after = edited(ring, { action: 'split-road', road: '1', s: 100, id: '2' })
    const links = roadsOf(after).flatMap((each) =>
      Object.values(each.links).map((link) => `${link!.elementId} ${link!.contactPoint}`),
    )
    expect(links).toEqual(['2 end', '2 start', '1 end', '1 start'])
  })

  test('a driveway keeps its distance from the kerb, and turns from the outer lane', async () => {
    const before = edited(buildTemplate('straight'), {
      action: 'add-driveway',
      type: 'virtual',
      road: '1',
      s: 100,
      junction: '9',
      id: '5',
    })
    const after = edited(before, { action: 'add-lane', road: '1', lane: -2, follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    const [was, now] = [before, after].map((doc) => referencePose(roadById(doc, '5')!, 0))
    expect([now!.x - was!.x, now!.y - was!.y]).toEqual([expect.closeTo(0, 6), expect.closeTo(-3.5, 6)])
    const entries = junctionById(after, '9')!.connections.filter(({ incomingRoad }) => incomingRoad === '1')
    expect(entries.map(({ laneLinks }) => laneLinks[0]!.from).sort()).toEqual([-2, 1])
  })

  test('a cross path still reaches both pavements', () => {
    const lanes = [lane(2, { type: 'walking', width: 2 }), lane(1), lane(-1), lane(-2, { type: 'walking', width: 2 })]
    const crossing = road('2', {
      at: [50, 4.5, -Math.PI / 2],
      segments: [9],
      junction: '9',
      lanes: [lane(-1, { type: 'walking' })],
    })
    const path = tag(
      'crossPath',
      { id: 0, crossingRoad: 2, roadAtStart: 1, roadAtEnd: 1 },
      tag('startLaneLink', { s: 50, from: 2, to: -1 }),
      tag('endLaneLink', { s: 50, from: -2, to: -1 }),
    )
    const before = mapOfRevision(
      8,
      road('1', { lanes }),
      crossing,
      tag('junction', { id: 9, type: 'virtual', mainRoad: 1, sStart: 48, sEnd: 52 }, path),
    )
    const after = roadById(edited(before, { action: 'add-lane', road: '1', lane: -1, follow: true }), '2')!
    expect([0, after.length].map((s) => referencePose(after, s).y)).toEqual([
      expect.closeTo(4.5, 6),
      expect.closeTo(-8, 6),
    ])
  })

  test('a reversed temporary layer covers the same stretch', () => {
    const works = tag(
      'lanes',
      { layer: 'temporary' },
      section(10, lane(-1)),
      swap(section(30, lane(-1)), 's="30"', 's="30" length="20"'),
    )
    const after = edited(mapOfRevision(9, road('1', { after: works })), { action: 'reverse-road', road: '1' })
    expect(roadById(after, '1')!.temporary!.sections.map(({ s, end }) => [s, end])).toEqual([
      [50, 70],
      [70, 90],
    ])
  })

  test('a link between lanes of no width outlasts an edit on the other side', () => {
    const lanes = (link: object) => [lane(2, { width: 0, ...link }), lane(1), lane(-1)]
    const before = map(
      road('1', { to: '2 start', lanes: lanes({ to: 2 }) }),
      road('2', { at: [100, 0], from: '1 end', lanes: lanes({ from: 2 }) }),
    )
    const linked = edited(
      before,
      { action: 'set-lane-link', road: '1', section: 0, lane: -1, end: 'end', to: [-1] },
      { action: 'set-lane-link', road: '1', section: 0, lane: 1, end: 'end', to: [1] },
    )
    const after = edited(linked, { action: 'add-lane', road: '1', lane: -1, follow: true })
    expect(roadById(after, '1')!.sections[0]!.left[1]!.links.end.map(({ id }) => id)).toEqual([2])
  })

  test('a wrong contact point does not come to name the cut', () => {
    const wrong = map(road('1', { to: '2 start' }), road('2', { at: [100, 0], from: '1 start' }))
    expect(linksOf(edited(wrong, { action: 'split-road', road: '1', s: 50, id: '3' })).slice(0, 2)).toEqual([
      '3',
      'end',
    ])
  })

  test('a lane that is listed on the wrong side outlasts a new one', () => {
    const misplaced = swap(map(road('1', { lanes: [lane(-1)] })), 'id="-1" type', 'id="1" type')
    const [{ left, right }] = roadById(edited(misplaced, { action: 'add-lane', road: '1', lane: -1 }), '1')!.sections
    expect([left.length, right.length]).toEqual([1, 1])
  })

  test('a fresh id is not one that a dangling link names', () => {
    const after = edited(map(road('1', { to: '2 start' })), {
      action: 'add-road',
      points: [
        [0, 50],
        [90, 50],
      ],
    })
    expect(roadsOf(after).map(({ id }) => id)).toEqual(['1', '3'])
  })
})

describe('user data and comments', () => {
  const noted = (id: string, options: object) =>
    road(id, {
      ...options,
      lanes: [
        lane(
          -1,
          options === first ? { to: -1 } : { from: -1 },
          `<!-- lane of ${id} -->`,
          tag('userData', { code: id }),
        ),
      ],
      profiles: `<!-- road ${id} -->`,
    })
  const first = { to: '2 start' }
  const two = map(noted('1', first), noted('2', { at: [100, 0], from: '1 end' }))

  test('merged roads keep theirs, each by its own stretch of lane', () => {
    const after = edited(two, { action: 'merge-roads', road: '1', with: '2' })
    expect(missingFrom(inventoryOf(after), inventoryOf(parseDocument(two)))).toEqual([])
    expect(
      roadById(after, '1')!.sections.map(({ s, right }) => [s, child(right[0]!.node, 'userData')!.attrs.code]),
    ).toEqual([
      [0, '1'],
      [100, '2'],
    ])
    expect(textOf(after)).toMatch(/<!-- lane of 2 -->\s*<userData code="2"/)
  })

  test.each([
    { action: 'merge-sections', section: 0 },
    { action: 'trim-road', to: 60 },
    { action: 'set-cross-section', crossSection: 'urban' },
  ])('%j', (call) => {
    const before = edited(two, { action: 'merge-roads', road: '1', with: '2' })
    expect(missingFrom(inventoryOf(edited(before, { ...call, road: '1' })), inventoryOf(before))).toEqual([])
  })

  test('those of a lane that is removed go with it', () => {
    const after = edited(
      two,
      { action: 'add-lane', road: '1', lane: -2 },
      { action: 'remove-lane', road: '1', section: 0, lane: -1 },
    )
    expect(missingFrom(inventoryOf(after), inventoryOf(parseDocument(two)))).toHaveLength(2)
  })

  test("RoadRunner's direction of travel turns with the road", () => {
    const before = map(
      road('1', { lanes: [lane(-1, {}, tag('userData', {}, tag('vectorLane', { travelDir: 'forward' })))] }),
    )
    expect(textOf(edited(before, { action: 'reverse-road', road: '1' })).match(/travelDir="\w+"/g)).toEqual([
      'travelDir="backward"',
    ])
  })

  test('a mark that is set again stays before the user data', () => {
    const marked = mapOfRevision(
      4,
      road('1', { lanes: [lane(-1, {}, tag('roadMark', { sOffset: 0, type: 'none' }), tag('userData'))] }),
    )
    const after = edited(marked, { action: 'set-lane-mark', road: '1', section: 0, lane: -1, type: 'solid' })
    expect(roadById(after, '1')!.sections[0]!.right[0]!.node.children.map(({ name }) => name)).toEqual([
      'width',
      'roadMark',
      'userData',
    ])
  })
})

test('of two records that start together, the later in the file holds after a cut too', () => {
  const offsets = [
    cubic('laneOffset', { s: 0 }),
    cubic('laneOffset', { s: 50.00000000001 }),
    cubic('laneOffset', { s: 50 }, 0, 0.01),
  ]
  const after = edited(map(road('1', { sections: [...offsets, section(0, lane(-1))] })), {
    action: 'trim-road',
    road: '1',
    from: 60,
  })
  expect(roadById(after, '1')!.laneOffset.map(({ a, b }) => [a, b])).toEqual([[0.1, 0.01]])
})

describe('an edit stays near its place', () => {
  const lengths = (doc: MapDocument) =>
    roadsOf(doc)
      .filter((each) => each.junction === undefined)
      .map(({ length }) => length)

  test('a small move is blended over many short segments, and no further', () => {
    const segments = Array.from({ length: 100 }, (_, i): [number, number] => [1, i % 2 ? 0.002 : -0.002])
    const before = parseDocument(map(road('1', { segments, lanes: [lane(1), lane(-1), lane(-2)] })))
    const after = roadById(edited(before, { action: 'move-road-end', road: '1', end: 'start', y: 0.5 }), '1')!
    expect(referencePose(after, 0).y).toBeCloseTo(0.5, 9)
    for (let s = 0; s < 100; s++) expect(Math.abs(referencePose(after, s).curvature)).toBeLessThan(0.015)
    const places = (each: typeof after) => each.geometries.slice(-75).map(({ x, y }) => [x, y])
    expect(places(after)).toEqual(places(roadById(before, '1')!))
  })

  test('a road that is too short to bend goes along, and the next one takes the move', async () => {
    const through = [lane(1, { from: 1, to: 1 }), lane(-1, { from: -1, to: -1 })]
    const chain = map(
      road('1', { segments: [1], to: '2 start', lanes: [lane(1, { to: 1 }), lane(-1, { to: -1 })] }),
      road('2', { at: [1, 0], from: '1 end', lanes: through.map((each) => each.replace(/<successor[^>]*>/, '')) }),
    )
    const after = edited(chain, { action: 'move-road-end', road: '1', end: 'start', y: 0.5, follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    expect([0, 50].map((s) => referencePose(roadById(after, '2')!, s).y)).toEqual([0.5, expect.closeTo(0.25, 0)])
  })

  test('a move is carried through a junction that has all but no length', async () => {
    const hairline = map(
      road('1', { to: 'junction 9', lanes: [lane(-1)] }),
      road('2', { at: [100.2, 0], from: 'junction 9', lanes: [lane(-1)] }),
      road('10', {
        at: [100, 0],
        segments: [0.2],
        junction: '9',
        from: '1 end',
        to: '2 start',
        lanes: [lane(-1, { from: -1, to: -1 })],
      }),
      junction('9', connection('0', '1', '10 start', [-1, -1])),
    )
    const after = edited(hairline, { action: 'move-road-end', road: '1', end: 'end', y: 0.5, follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    expect(lengths(after)).toEqual([expect.closeTo(100, 1), expect.closeTo(100, 1)])
    expect(referencePose(roadById(after, '2')!, 0).y).toBeCloseTo(0.5, 2)
  })

  /** Road 10 is a quarter circle with a radius of 4.5 m, so the middle of its lane has one of 2.75 m. */
  const tight = map(
    road('1', { to: 'junction 9', lanes: [lane(-1)] }),
    road('2', { at: [104.5, -4.5, -Math.PI / 2], from: 'junction 9', lanes: [lane(-1)] }),
    road('10', {
      at: [100, 0],
      segments: [[2.25 * Math.PI, -1 / 4.5]],
      junction: '9',
      from: '1 end',
      to: '2 start',
      lanes: [lane(-1, { from: -1, to: -1 })],
    }),
    junction('9', connection('0', '1', '10 start', [-1, -1])),
  )

  test('a turn that was tight already is refitted as it is', async () => {
    const after = edited(tight, { action: 'set-lane-offset', road: '1', offset: -0.2, follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    expect(lengths(after)).toEqual([100, 100])
    expect(roadById(after, '10')!.length).toBeCloseTo(2.25 * Math.PI, 0)
  })

  test('where a new lane has no room, the arms give the least that makes some', async () => {
    const after = edited(tight, { action: 'add-lane', road: '1', lane: -2, follow: true })
    expect(await errorsIn(textOf(after))).toEqual([])
    // The new lane's inner edge needs a radius of 4 + 1.75 m, where 1 m and 4.5 m were free.
    const cut = 200 - lengths(after).reduce((a, b) => a + b)
    expect(cut).toBeGreaterThan(4.7)
    expect(cut).toBeLessThan(1.2 * (4.75 + 1.25))
  })

  test("a connecting road's gap at another arm is not the edit's business", () => {
    const gapped = swap(
      textOf(buildTemplate('crossroads')),
      /(<road name="Right from 3 to 4"[^]*? x=")[\d.]+/,
      '$110.7',
    )
    const after = edited(gapped, { action: 'widen-lane', road: '1', section: 0, lane: -1, by: 0.25, follow: true })
    expect(roadById(after, '107')!.geometries[0]!.x).toBe(10.7)
  })

  test('with follow, an edit that would add an error is refused with it, unless a later action mends it', () => {
    const at = { action: 'set-attributes', in: { element: 'road', id: '1' }, path: 'link/successor', follow: true }
    const [wrong, right] = ['404', '100'].map((elementId) => ({ ...at, values: { elementId } }))
    expect(() => edited(crossroads(), wrong!)).toThrow(/without a new error\. .*404/)
    expect(textOf(edited(crossroads(), wrong!, right!))).toBe(textOf(crossroads()))
    expect(textOf(edited(crossroads(), { ...wrong, follow: false }))).toContain('"404"')
  })

  test.skipIf(!hasShared()).each([
    ['SampleDatabase', { action: 'widen-lane', road: '171', section: 0, lane: -4, by: -0.25 }],
    ['SampleDatabase', { action: 'widen-lane', road: '171', section: 2, lane: -4, by: -0.25 }],
    ['SampleDatabase', { action: 'widen-lane', road: '150', section: 0, lane: -2, by: 0.25 }],
    ['Town01', { action: 'move-road-end', road: '6', end: 'start' }],
    ['Town03', { action: 'move-road-end', road: '55', end: 'start' }],
    ['BEL_Wervik', { action: 'move-road-end', road: '46', end: 'end' }],
  ])('%s: %j cuts no arm back', (name, call) => {
    const { doc } = openMap(
      readFileSync(
        shared(
          'maps',
          publicMaps().find((each) => each.includes(name))!,
        ),
      ),
    )
    const model = roadById(doc, call.road)!
    const { x, y, hdg } = referencePose(model, 'end' in call && call.end === 'end' ? model.length : 0)
    const aside = 'end' in call ? { x: x - 0.5 * Math.sin(hdg), y: y + 0.5 * Math.cos(hdg) } : {}
    const after = edited(doc, { ...call, ...aside, follow: true })
    expect(lengths(after)).toEqual(lengths(doc).map((length) => expect.closeTo(length, 0)))
    expect(missingFrom(inventoryOf(after), inventoryOf(doc))).toEqual([])
  })
})
