import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blankMap } from '../../src/shared/actions/templates/blank'
import { blocksNamed, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { roadById } from '../../src/shared/model/lookup'
import { roadsOf } from '../actions/inventory'
import { edited } from '../support/edited'
import { checked } from '../support/findings'
import { seeded } from '../support/seeded'
import { connection, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { faultsIn, rewritten } from './fixtures'
import { differences } from './same-roads'

const call = { action: 'make-junction-common' }

function expectCommon(doc: MapDocument, junctions: number) {
  expect(textOf(doc)).not.toMatch(/linkedRoad|elementS|mainRoad|<roadSection|<junction [^>]*type=/)
  expect(blocksNamed(doc, 'junction')).toHaveLength(junctions)
}

function mainRoad(random: () => number, revision: number, crossSection: string, rule = 'RHT') {
  const points = [
    [0, 0],
    [400, 80 * random()],
    [800, 0],
  ]
  const places = [0, 1, 2].map(() => 50 + 700 * random())
  return applyActions(blankMap('Main', revision), [
    { action: 'add-road', id: '1', points, crossSection, rule },
    { action: 'set-elevation', road: '1', s: 300, z: 3 * random() },
    ...places.map((s) => ({ action: 'place', item: 'stop', road: '1', s })),
    { action: 'add-element', in: { element: 'road', id: '1' }, xml: '<userData code="owner" value="county"/>' },
  ])
}

const linked = (id: number, incomingRoad: number, linkedRoad: number, ...lanes: [number, number][]) =>
  tag(
    'connection',
    { id, incomingRoad, linkedRoad, contactPoint: 'start' },
    ...lanes.map(([from, to]) => tag('laneLink', { from, to })),
  )

describe('a direct junction', () => {
  test.each([0, 1, 2, 3])(
    'of a ramp keeps the surface, the traffic and the ids of its roads (seed %i)',
    async (seed) => {
      const random = seeded(seed)
      const ramp = {
        action: 'add-ramp',
        road: '1',
        s: 300 + 150 * random(),
        kind: seed % 2 ? 'entry' : 'exit',
        type: 'direct',
      }
      let before = applyActions(mainRoad(random, 7 + (seed >> 1), 'motorway'), [ramp])
      before = applyActions(
        before,
        roadsOf(before).flatMap(({ id }) => (random() < 0.5 ? { action: 'reverse-road', road: id } : [])),
      )
      expect(textOf(before)).toContain('type="direct"')
      const after = await rewritten(before, call, ['road-overlap'])
      expectCommon(after, 1)
      for (const { id, length } of roadsOf(before)) expect(roadById(after, id)!.length).toBeGreaterThan(0.6 * length)
    },
  )

  test('that joins several roads to several gets a connecting road for each pair', async () => {
    const [one, two] = [[lane(-1)], [lane(-1), lane(-2)]]
    const before = map(
      road('1', { lanes: one, to: 'junction 9' }),
      road('2', { lanes: two, at: [0, -3.5], to: 'junction 9' }),
      road('3', { lanes: two, at: [100, 0], from: 'junction 9' }),
      road('4', { lanes: one, at: [100, -7], from: 'junction 9' }),
      tag(
        'junction',
        { id: 9, type: 'direct' },
        '<!-- weave -->',
        linked(0, 1, 3, [-1, -1]),
        linked(1, 2, 3, [-1, -2]),
        linked(2, 2, 4, [-2, -1]),
      ),
    )
    const after = await rewritten(parseDocument(before), call)
    expect(roadsOf(after).filter(({ junction }) => junction === '9')).toHaveLength(3)
    expect(() => edited(swap(before, 'linkedRoad="4"', 'linkedRoad="44"'), call)).toThrow('Connection 2 of junction 9')
    const astray = swap(
      before,
      'elementType="junction" elementId="9"',
      'elementType="road" elementId="4" contactPoint="start"',
    )
    expect(() => edited(astray, call)).toThrow('the end of road 1, which is linked to something else')
  })
})

describe('a virtual junction', () => {
  const driveway = (s: number, side = 'right') => ({ action: 'add-driveway', road: '1', s, side, type: 'virtual' })

  test.each([5, 7, 8])('becomes one common junction for each driveway in revision 1.%i', async (revision) => {
    const random = seeded(revision)
    const s = 100 + 200 * random()
    const main = mainRoad(random, revision, 'urban', revision === 8 ? 'LHT' : 'RHT')
    const before = applyActions(main, [
      driveway(s + 300, 'left'),
      driveway(s),
      { action: 'place', item: 'stop', road: '1', s },
    ])
    expectCommon(await rewritten(before, call), 2)
  })

  test.each(['3 start', undefined])('follows a lane that has another id before a turn that leads to %s', async (to) => {
    const sections = [section(0, lane(-1, { to: -2 })), section(40, lane(-1, { width: 0 }), lane(-2, { from: -1 }))]
    const lanes = [lane(-1, { from: -2, to: to ? -1 : undefined })]
    const turn = road('2', { at: [40, 0], segments: [[5 * Math.PI, -0.1]], junction: '9', from: '1 end', to, lanes })
    const before = mapOfRevision(
      6,
      road('1', { sections }),
      swap(turn, 'contactPoint="end"', 'elementS="40" elementDir="+"'),
      to ? road('3', { at: [50, -10, -Math.PI / 2], from: 'junction 9', lanes: [lane(-1)] }) : '',
      tag('junction', { id: 9, type: 'virtual' }, connection('0', '1', '2 start', [-2, -1])),
    )
    const after = await rewritten(parseDocument(before), call, ['road-overlap'])
    expectCommon(after, 1)
    expect(roadById(after, '2')!.junction).toBe(to && '9')
  })

  test('takes in the one opposite', async () => {
    const before = applyActions(
      mainRoad(() => 0, 7, 'rural'),
      [driveway(200), driveway(200, 'left')],
    )
    expectCommon(await rewritten(before, { ...call, junction: blocksNamed(before, 'junction')[0]!.id }), 1)
  })

  test('whose turns join the main road at many places gets a junction at each', async () => {
    const before = applyActions(
      mainRoad(() => 0, 7, 'rural'),
      [driveway(200), driveway(205, 'left')],
    )
    expectCommon(await rewritten(before, call, ['road-overlap']), 6)
  })

  test('that links a side road straight to the main road gets turns, and keeps a connection without a road', async () => {
    const link = tag('predecessor', { elementType: 'road', elementId: 1, elementS: 50, elementDir: '+' })
    const side = swap(
      road('2', { at: [50, 0, -Math.PI / 2], from: 'x', lanes: [lane(1, { from: -1 }), lane(-1, { from: -1 })] }),
      /<predecessor elementType.*?>/,
      link,
    )
    const connections = [
      tag(
        'connection',
        { id: 0, incomingRoad: 1, connectingRoad: 2, contactPoint: 'start' },
        tag('laneLink', { from: -1, to: -1 }),
      ),
      tag('connection', { id: 1, type: 'virtual' }, link, link.replace('predecessor', 'successor')),
    ]
    const junction = tag(
      'junction',
      { id: 9, type: 'virtual', mainRoad: 1, sStart: 45, sEnd: 55, orientation: '+' },
      ...connections,
    )
    const before = parseDocument(map(road('1'), side, junction))
    const after = applyActions(before, [call])
    // The first metres of the side road are no longer driven in, since the turns take their place.
    const faults = differences(before, after).filter((fault) => !/is new|road 2 at 3\.17/.test(fault))
    expect(faults.map((fault) => fault.replace(/ at [\d.]+/g, ''))).toEqual(
      ['gained: [lane -1 of road 1] [lane -1 of road 2]', 'gained: [lane 1 of road 2] [lane -1 of road 1]'].sort(),
    )
    expect(await faultsIn(after)).toEqual([])
    expect(textOf(after)).toMatch(/<userData code="setAside connection" value="&lt;connection id=&quot;1&quot; type=/)
  })
})

test('the stretches of a crossing junction become its connecting roads', async () => {
  const stretches = [1, 2].map((id) => tag('roadSection', { id, roadId: id, sStart: 45, sEnd: 55 }))
  const before = mapOfRevision(
    8,
    road('1'),
    road('2', { at: [50, -50, Math.PI / 2], lanes: [lane(-1, { type: 'rail' })] }),
    tag('junction', { id: 9, type: 'crossing' }, ...stretches, tag('priority', { high: 2, low: 1 })),
  )
  const after = await rewritten(parseDocument(before), call)
  expectCommon(after, 1)
  const [, high, low] = /high="(\d+)" low="(\d+)"/.exec(textOf(after))!
  expect([high, low].map((id) => roadById(after, id!)!)).toMatchObject([
    { junction: '9', length: 10, sections: [{ right: [{ type: 'rail' }] }] },
    { junction: '9', length: 10, sections: [{ right: [{ type: 'driving' }] }] },
  ])
})

test('branches that overlap do so inside the common junction, though no overlapZone says how far', async () => {
  const branch = (id: string, curvature: number) =>
    road(id, { at: [100, 0], segments: [[90, curvature]], from: 'junction 9', lanes: [lane(-1)] })
  const ways = [connection('0', '1', '2 start', [-1, -1]), connection('1', '1', '3 start', [-1, -1])]
  const text = map(
    road('1', { to: 'junction 9', lanes: [lane(-1)] }),
    branch('2', 0.001),
    branch('3', -0.01),
    tag('junction', { id: 9, type: 'direct' }, ...ways).replaceAll('connectingRoad', 'linkedRoad'),
  )
  const { findings } = await checked(edited(text, call))
  expect(findings.filter(({ rule, severity }) => rule === 'road-overlap' || severity === 'error')).toEqual([])
})
