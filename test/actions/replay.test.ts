import { readFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020'
import { describe, expect, test } from 'vitest'
import { actionsSchema } from '../../scripts/actions-schema'
import { applyActions, replayActions } from '../../src/shared/actions/apply'
import { ACTIONS } from '../../src/shared/actions/list'
import { recordedCalls } from '../../src/shared/actions/record'
import { positionsIn } from '../../src/shared/actions/replay/positions'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { orReason } from '../../src/shared/refusal'
import type { XmlNode } from '../../src/shared/xml/node'
import { parseElement } from '../../src/shared/xml/parse'
import { writeElement } from '../../src/shared/xml/write'
import { allExamples } from '../rules/example'
import { edited, unlessRefused } from '../support/edited'
import { checked } from '../support/findings'
import { worked } from '../support/recorded'
import { seeded } from '../support/seeded'
import { connection, cubic, junction, lane, map, road, section, swap, tag } from '../support/tiny-map'

const skippedIn = (text: string, calls: object[]) => replayActions(parseDocument(text), calls).skipped
const treeOf = (text: string) => parseElement(text.slice(text.indexOf('<OpenDRIVE')).trim()).root!

/** Lists whose order means nothing. */
const UNORDERED = ['road', 'junction', 'connection', 'laneLink', 'lane', 'signal', 'object', 'controller']
const NAMES = /^(id|name|type|subtype|junction|from|to|rev\w+|\w+(Id|Road|Lane))$/
const isNumber = (key: string, value = '') => !NAMES.test(key) && value.trim() !== '' && Number.isFinite(Number(value))

/** The same map from another exporter: lists reversed, connections numbered anew, and numbers with exponents. */
function reexported(text: string) {
  const visit = (node: XmlNode) => {
    for (const name of UNORDERED) {
      const kin = node.children.filter((each) => each.name === name)
      node.children = node.children.map((each) => (each.name === name ? kin.pop()! : each))
    }
    node.children.forEach((each, i) => each.name === 'connection' && (each.attrs.id = String(i)))
    node.attrs = Object.fromEntries(
      Object.entries(node.attrs).map(([key, value]) => [
        key,
        isNumber(key, value) ? Number(value).toExponential(12) : value,
      ]),
    )
    node.children.forEach(visit)
  }
  const root = structuredClone(treeOf(text))
  visit(root)
  return writeElement(root, { newline: '\n', indent: '\t', spaceBeforeSlash: true }, '')
}

/** What a map says, whatever its order and spelling. */
function meaning(text: string) {
  const said = ({ name, attrs, children }: XmlNode): string => {
    const values = Object.entries(attrs)
      .filter(([key]) => name !== 'connection' || key !== 'id')
      .map(([key, value]) => `${key}=${isNumber(key, value) ? Math.round(Number(value) * 1e4 + 0.123) : value}`)
    return `${name} ${values.sort()}\n${children.map(said).sort().join('')}/${name}\n`
  }
  return said(treeOf(text))
}

describe('a removed connection', () => {
  const [a, b, c] = [
    ['1', '10 start'],
    ['1', '11 start'],
    ['2', '12 end'],
  ].map(
    ([from, into]) =>
      (id: string, to = -1) =>
        connection(id, from!, into!, [-1, to]),
  )
  const having = (...connections: string[]) => map(road('1'), junction('9', ...connections))
  const text = having(a!('0'), b!('1'), c!('2'))

  describe.each([
    { action: 'remove-element', in: { element: 'junction', id: '9' }, path: 'connection[2]' },
    { action: 'remove-elements', in: { element: 'junction', id: '9' }, paths: ['connection[2]'] },
    { action: 'remove-connection', junction: '9', index: 2 },
  ])('by $action', (call) => {
    const { calls } = worked(text, call)

    test('is found in another order and under another id', () => {
      expect(edited(having(c!('0'), a!('1'), b!('2')), ...calls)).toBe(having(a!('1'), b!('2')))
    })

    test('is skipped where it has gone, though another stands in its place', () => {
      const next = having(a!('0'), b!('1'), connection('2', '2', '13 end', [-1, -1]))
      expect(edited(next, ...calls)).toBe(next)
      expect(skippedIn(next, calls)).toEqual([{ index: 0, message: `${call.action} in junction 9 is already done.` }])
    })

    test('is refused where it has other lane links', () => {
      expect(() => edited(having(a!('0'), b!('1'), c!('2', 1)), ...calls)).toThrow(
        /junction 9.*connectingRoad="12".*laneLink/,
      )
    })
  })

  test('that had a twin takes only one with it', () => {
    const { calls } = worked(having(a!('0'), a!('1'), b!('2')), {
      action: 'remove-connection',
      junction: '9',
      index: 1,
    })
    expect(meaning(edited(having(b!('0'), a!('1'), a!('2')), ...calls))).toBe(meaning(having(a!('0'), b!('1'))))
    expect(skippedIn(having(b!('0'), a!('1')), calls)).toHaveLength(1)
  })
})

test('a segment, a corner and a lane section are found behind new ones', () => {
  const lanes = [lane(1), lane(-1)]
  const having = (segments: (number | [number, number])[], ...starts: number[]) =>
    map(road('1', { segments, sections: starts.map((s) => section(s, ...lanes)) }))
  const text = having([40, [30, 0.02], 30], 0, 60)
  const next = having([15, 25, [30, 0.02], 30], 0, 20, 60)
  for (const [call, moved] of [
    [{ action: 'set-geometry', road: '1', index: 1, curvature: 0.03 }, { index: 2 }],
    [{ action: 'insert-geometry', road: '1', index: 3, length: 5 }, { index: 4 }],
    [{ action: 'set-road-radius', road: '1', index: 0, radius: 40 }, {}],
    [{ action: 'set-lane-width', road: '1', section: 1, lane: -1, width: 3 }, { section: 2 }],
  ] as const) {
    const { calls } = worked(text, call)
    expect(edited(next, ...calls), call.action).toBe(edited(next, { ...call, ...moved }))
    const other = having([40, [30, 0.025], 30], 0, 70)
    expect(() => edited(other, ...calls), call.action).toThrow(/when this was recorded/)
  }
})

test('of several with one id, the same is found', () => {
  const roads = [road('1'), road('1', { at: [0, 50] })]
  const renamed = worked(map(...roads), { action: 'rename-id', element: 'road', from: '1', occurrence: 1, id: '2' })
  expect(edited(map(...roads.toReversed()), ...renamed.calls)).toBe(map(road('2', { at: [0, 50] }), road('1')))

  const having = (...stations: number[]) =>
    map(road('1', { after: tag('objects', {}, ...stations.map((s) => tag('object', { id: 7, s, t: 5 }))) }))
  const { calls } = worked(having(10, 20), {
    action: 'delete-item',
    element: 'object',
    id: '7',
    road: '1',
    occurrence: 1,
  })
  expect(edited(having(20, 10), ...calls)).toBe(having(10))
})

test('an id that now means another road, or a lane id that means another lane, is refused', () => {
  const text = map(road('1'), road('2', { at: [0, 50] }))
  const renumbered = map(road('2'), road('1', { at: [0, 50] }))
  expect(() => edited(renumbered, ...worked(text, { action: 'delete-road', road: '2' }).calls)).toThrow(
    /Road 2 lies elsewhere/,
  )

  const { calls } = worked(text, { action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 3 })
  expect(edited(map(road('1', { segments: [120] })), ...calls)).toContain('a="3"')
  const median = map(road('1', { lanes: [lane(1), lane(-1, { type: 'median' }), lane(-2)] }))
  expect(() => edited(median, ...calls)).toThrow('has type="median", but had type="driving"')
})

test('a link that the next export states otherwise gets no second one', () => {
  const xml = '<successor elementType="road" elementId="2" contactPoint="start"/>'
  const add = { action: 'add-element', in: { element: 'road', id: '1' }, path: 'link', xml }
  const { calls } = worked(map(road('1', { from: '5 end' })), add)
  expect(() => edited(map(road('1', { from: '5 end', to: '3 start' })), ...calls)).toThrow(/successor/)
  expect(skippedIn(map(road('1', { from: '5 end', to: '2 start' })), calls)).toHaveLength(1)
})

test('numbers may be rounded, but a small change is not taken for done', () => {
  const text = map(road('1', { at: [5300000.123456, 12.3456789] }))
  const at = { in: { element: 'road', id: '1' }, path: 'planView/geometry' }
  const { calls } = worked(text, { action: 'set-attributes', ...at, values: { x: 5300000.125 } })
  expect(edited(swap(text, '12.345679', '12.3457'), ...calls)).toContain('x="5300000.125"')
})

test('a record among hundreds is found, though rounding takes it over a whole metre', () => {
  const widths = Array.from({ length: 200 }, (_, i) => cubic('width', { sOffset: (i + 1) / 4 }, 3.5))
  const text = map(road('1', { lanes: [lane(-1, {}, ...widths)] }))
  const { calls, result } = worked(text, ['sOffset="30" a="3.5"', 'sOffset="30" a="4"'])
  const next = (each: string) => swap(swap(each, 'sOffset="30"', 'sOffset="29.99999"'), widths[0]!, '')
  expect(edited(next(text), ...calls)).toBe(next(result))
})

test('every key that names by position is one that replay can aim', () => {
  for (const action of ACTIONS) {
    const keys = Object.keys(action.parameters)
    const samples: Record<string, unknown> = {
      in: { element: 'road' },
      paths: [''],
      changes: [{ path: '', section: 0 }],
      segments: [{ keep: 0 }],
      element: 'signal',
    }
    const call = { action: action.name, ...Object.fromEntries(keys.map((key) => [key, samples[key] ?? '0'])) }
    const aimed = positionsIn(call, action).map(({ key }) => key.split('.')[0])
    const positional = keys.filter((key) => /^(index|section|occurrence|paths?|changes)$/.test(key))
    expect(aimed, action.name).toEqual(expect.arrayContaining(positional))
  }
})

test('each fix of each rule is replayed as it was made, and skipped the second time', { timeout: 30_000 }, async () => {
  for (const [name, { broken }] of Object.entries(await allExamples())) {
    const { doc, findings } = await checked(broken)
    for (const { actions } of findings.filter(({ rule }) => rule === name).flatMap(({ fixes }) => fixes)) {
      const fixed = applyActions(doc, actions)
      const calls = recordedCalls(doc, actions, fixed)
      expect(edited(broken, ...calls), name).toBe(textOf(fixed))
      expect(
        orReason(() => skippedIn(textOf(fixed), calls).length),
        name,
      ).toBe(calls.length)
    }
  }
})

describe('seeded work on the example', () => {
  const text = readFileSync(new URL('../../resources/examples/hillside.xodr', import.meta.url), 'utf8')
  const isValid = new Ajv2020({ strict: false, code: { optimize: false } }).compile(actionsSchema())

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('seed %i means the same in another export, and is not done twice', (seed) => {
    const random = seeded(seed)
    const pick = <T>(...items: T[]) => items[Math.floor(random() * items.length)]!
    const someCall = () => {
      const road = pick('5', '6')
      const ref = { road, section: 0, lane: pick(1, -1) }
      return pick<object>(
        { action: 'set-lane-width', ...ref, width: pick(2.75, 3.25, 4), follow: pick(true, false) },
        { action: 'widen-lane', ...ref, by: 0.2 },
        { action: 'set-lane-mark', ...ref, type: pick('solid', 'broken') },
        { action: 'add-lane', ...ref },
        { action: 'set-geometry', road, index: 0, length: pick(21, 33) },
        { action: 'place', item: 'speed-limit', road, s: pick(5, 9), value: 30 },
        { action: 'remove-connection', junction: '100', index: pick(0, 1, 2) },
        {
          action: 'set-attributes',
          in: { element: 'road', id: road },
          path: 'lanes/laneSection/right/lane',
          values: { level: true },
        },
      )
    }
    const made: object[] = []
    for (let tries = 0; tries < 50 && made.length < 6; tries++) {
      const call = someCall()
      if (unlessRefused(parseDocument(text), ...made, call)) made.push(call)
    }
    expect(made).toHaveLength(6)
    const { calls, result } = worked(text, ...made)
    expect(isValid(calls)).toBe(true)
    expect(edited(text, ...calls)).toBe(result)
    expect(meaning(edited(reexported(text), ...calls))).toBe(meaning(result))
    expect(meaning(edited(reexported(result), ...calls))).toBe(meaning(result))
  })

  test('the published schema checks what is expected', () => {
    const expected = (holds: object) => [{ action: 'sort-top-level', expect: { done: [{ holds: [holds] }] } }]
    expect(isValid(expected({ name: 'road', holds: [{ name: 'link' }] }))).toBe(true)
    expect(isValid(expected({ name: 'road', holds: [{ name: 5 }] }))).toBe(false)
  })
})

test('an actions file of version 0.1.0 still applies', () => {
  const file = String.raw`[
  {"action":"replace-text","in":{"element":"road","id":"2"},"old":"          <lane id=\"-1\" type=\"driving\">\n            <width sOffset=\"0\" a=\"3.5\" b=\"0\" c=\"0\" d=\"0\"/>\n          </lane>\n","new":"          <lane id=\"-1\" type=\"driving\">\n            <width sOffset=\"0\" a=\"4.25\" b=\"0\" c=\"0\" d=\"0\"/>\n          </lane>\n"},
  {"action":"set-lane-width","road":"1","section":0,"lane":1,"width":3},
  {"action":"remove-element","in":{"element":"junction","id":"9"},"path":"connection[1]"},
  {"action":"add-top-level","xml":"<junction id=\"8\"/>"}
]`
  const [first, second] = [connection('0', '1', '10 start'), connection('1', '1', '11 start')]
  expect(edited(map(road('1'), road('2'), junction('9', first, second)), ...JSON.parse(file))).toBe(
    map(
      road('1', { lanes: [lane(1, { width: 3 }), lane(-1)] }),
      road('2', { lanes: [lane(1), lane(-1, { width: 4.25 })] }),
      junction('9', first),
      junction('8'),
    ),
  )
})
