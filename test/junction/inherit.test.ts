// What connecting roads that are written anew take over from the old ones, and from their arms.
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { blocksNamed, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { lanesOf } from '../../src/shared/model/lanes'
import { junctionOf, roadById } from '../../src/shared/model/lookup'
import type { Road } from '../../src/shared/model/road'
import { child, children } from '../../src/shared/xml/node'
import { expectSound, movements, roadsOf } from './support'

const LANE = 'lanes/laneSection/right/lane'
const named = (doc: MapDocument, name: string) => roadsOf(doc).filter(({ node }) => node.attrs.name?.match(name))
const add = (road: Road, path: string, xml: string) => ({
  action: 'add-element',
  in: { element: 'road', id: road.id },
  path,
  xml,
})
const values = (road: Road, name: string, attribute: string) =>
  children(lanesOf(road.sections[0]!).find(({ type }) => type === 'driving')!.node, name).map(
    ({ attrs }) => attrs[attribute],
  )
const surfaces = (road: Road) => children(child(road.node, 'surface'), 'CRG').map(({ attrs }) => attrs)
const crg = (road: Road, file: string) =>
  add(
    road,
    '',
    `<surface><CRG file="${file}" sStart="0" sEnd="${road.length}" orientation="same" mode="attached"/></surface>`,
  )
const mark = (type: string) => `<roadMark sOffset="0" type="${type}" color="yellow"/>`

describe('a roundabout in place of a junction', () => {
  const plain = parseDocument(textOf(buildTemplate('crossroads', {})).replace(/<type [^]*?<\/type>|<speed [^>]*>/g, ''))
  const [left] = named(plain, 'Left from 1')
  const old = applyActions(plain, [
    ...named(plain, '^(Left|Right|Straight)').flatMap((road) => [
      add(road, LANE, `<speed sOffset="0" max="${road === left ? '15" unit="mph' : '30" unit="km/h'}"/>`),
      add(road, LANE, '<material sOffset="0" friction="0.7"/>'),
    ]),
    ...named(plain, '^(Left|Right|Straight) from 2').map((road) =>
      add(road, LANE, '<access sOffset="0" rule="allow" restriction="bus"/>'),
    ),
    add(left!, LANE, '<access sOffset="0" rule="deny" restriction="truck"/>'),
    add(left!, '', '<type s="0" type="town"/>'),
    crg(left!, 'cobbles.crg'),
    {
      action: 'add-element',
      in: { element: 'junction', id: '100' },
      xml: '<surface><CRG file="square.crg" mode="global"/></surface>',
    },
  ])
  const doc = applyActions(old, [{ action: 'make-roundabout', junction: '100' }])
  const from = (arm: string) => named(doc, `^(Left|Right|Straight) from ${arm} `)[0]!
  const ring = named(doc, '^Roundabout')

  test('is sound', () => expectSound(doc))

  test('has on each road the lowest speed limit of the movements that it serves', () => {
    expect(['1', '2'].map((arm) => values(from(arm), 'speed', 'max'))).toEqual([['15'], ['30']])
    expect(ring.map((road) => values(road, 'speed', 'max'))).toEqual(Array(4).fill(['15']))
    expect(child(from('1').node, 'type')?.attrs.type).toBe('town')
  })

  test('keeps the rules that all of those movements had, and bars nobody who could pass', () => {
    expect(['1', '2'].map((arm) => values(from(arm), 'access', 'restriction'))).toEqual([[], ['bus']])
    expect(ring.flatMap((road) => values(road, 'access', 'restriction'))).toEqual([])
    for (const road of [...ring, ...named(doc, '^(Left|Right|Straight)')])
      expect(values(road, 'material', 'friction')).toEqual(['0.7'])
  })

  test('keeps the CRG surfaces of the movements and of the junction', () => {
    const [surface] = surfaces(from('1'))
    expect([surface!.file, Number(surface!.sEnd)]).toEqual(['cobbles.crg', expect.closeTo(from('1').length, 6)])
    expect(surfaces(from('2'))).toEqual([])
    const files = blocksNamed(doc, 'junction').map(
      (block) => child(child(junctionOf(block)!.node, 'surface'), 'CRG')?.attrs.file,
    )
    expect(files).toEqual(Array(4).fill('square.crg'))
  })
})

describe('a rebuilt movement', () => {
  test.each([false, true])(
    'keeps the solid lines of all its sections, on the same sides (its road reversed: %s)',
    (reversed) => {
      const plain = buildTemplate('crossroads', {})
      const old = named(plain, 'Left from 1')[0]!
      const doc = applyActions(plain, [
        add(old, LANE, mark('solid')),
        add(old, 'lanes/laneSection/center/lane', mark('solid broken')),
        { action: 'split-section', road: old.id, s: old.length / 4 },
        { action: 'set-lane-mark', road: old.id, section: 1, lane: -1, type: 'broken' },
        ...(reversed ? [{ action: 'reverse-road', road: old.id }] : []),
        { action: 'rebuild-junction', junction: '100', radius: 12 },
      ])
      const road = roadById(doc, old.id)!
      expect(road.length).toBeGreaterThan(old.length + 1)
      expect(values(road, 'roadMark', 'type')).toEqual(['solid', 'broken'])
      expect(values(road, 'roadMark', 'sOffset').map(Number)).toEqual([0, expect.closeTo(road.length / 4, 6)])
      expect(child(road.sections[0]!.center!.node, 'roadMark')?.attrs.type).toBe('solid broken')
    },
  )

  test('loses an edge line that would run across a new arm', () => {
    const tee = buildTemplate('t-junction', {})
    const [edged] = named(tee, '^Straight').filter((road) => values(road, 'roadMark', 'type').length)
    const doc = applyActions(tee, [
      {
        action: 'add-road',
        id: '9',
        points: [
          [0, 90],
          [0, 12],
        ],
      },
      { action: 'add-arm', junction: '100', road: '9', end: 'end' },
    ])
    expect(values(edged!, 'roadMark', 'type')).toEqual(['solid'])
    expect(values(roadById(doc, edged!.id)!, 'roadMark', 'type')).toEqual([])
  })
})

describe.each(['1.4', '1.8'])('left-hand traffic that a map of %s states only lane by lane', (revision) => {
  /** The same roads with no rule, and each driving lane saying that it runs against its side's usual traffic. */
  function byLane(doc: MapDocument) {
    const text = textOf(doc)
      .replace(/ rule="LHT"/g, '')
      .replace('revMinor="7"', `revMinor="${revision.at(-1)}"`)
      .replaceAll('sidewalk', revision === '1.8' ? 'walking' : 'sidewalk')
      .replace(
        /(<lane id="(-?)\d+" type="driving"[^]*?)(<\/lane>)/g,
        (_, lane, right, end) =>
          `${lane}<userData code="vectorLane"><vectorLane travelDir="${right ? 'backward' : 'forward'}"/></userData>${end}`,
      )
    return parseDocument(text)
  }
  const outline = (doc: MapDocument) =>
    roadsOf(doc).map((road) => [
      road.id,
      road.node.attrs.name,
      road.length.toFixed(6),
      referencePose(road, 0).curvature.toFixed(6),
      lanesOf(road.sections[0]!).map(({ id }) => id),
    ])
  const oneWay = { action: 'remove-lane', road: '2', section: 0, lane: -1, follow: true }
  const ends = ['1', '2', '3', '4'].map((road) => ({ road, end: 'end' }))

  test.each([
    ['crossroads', { lanes: 2 }, [{ action: 'rebuild-junction', junction: '100', movements: 'usual', radius: 9 }]],
    [
      'crossroads',
      {},
      [
        oneWay,
        { action: 'delete-junction', junction: '100' },
        { action: 'create-junction', ends: [...ends.slice(1), ends[0]] },
      ],
    ],
    ['crossroads', {}, [{ action: 'make-roundabout', junction: '100' }]],
    ['straight', { length: 400 }, [{ action: 'add-ramp', road: '1', s: 200, kind: 'exit' }]],
  ])('gets what a stated rule gets: %s %j %j', async (template, options, calls) => {
    const stated = buildTemplate(template, { ...options, traffic: 'left' })
    const [wanted, doc] = [stated, byLane(stated)].map((each) => applyActions(each, calls))
    expect(outline(doc!)).toEqual(outline(wanted!))
    for (const { id } of blocksNamed(wanted!, 'junction')) expect(movements(doc!, id!)).toEqual(movements(wanted!, id!))
    await expectSound(doc!)
  })
})

test.each(['exit', 'entry'])('a direct %s on a two-way road keeps both directions when it is rebuilt', async (kind) => {
  const ramp = { action: 'add-ramp', road: '1', s: 200, kind, type: 'direct', junction: '9' }
  const doc = applyActions(buildTemplate('straight', { length: 400 }), [ramp])
  expect(textOf(applyActions(doc, [{ action: 'rebuild-junction', junction: '9', movements: 'usual' }]))).toBe(
    textOf(doc),
  )
  await expectSound(doc)
})
