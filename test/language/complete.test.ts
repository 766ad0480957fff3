import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { childrenOf, elementAt } from '../../src/shared/catalogue'
import { completionsAt } from '../../src/shared/language/complete'
import { foldsOf } from '../../src/shared/language/folds'
import { hintsIn } from '../../src/shared/language/hints'
import { hoverAt } from '../../src/shared/language/hover'
import { endTagAfter } from '../../src/shared/language/closing'
import { definitionsOf, idUseAt, rangeOfUse, referencesTo } from '../../src/shared/language/symbols'
import { parseElement } from '../../src/shared/xml/parse'
import { connection, junction, lane, map, mapOfRevision, road, swap, tag } from '../support/tiny-map'
import { marked, summariesOf } from './cursor'

function offers(text: string) {
  const [doc, cursor] = marked(text)
  return completionsAt(doc, cursor, summariesOf(doc))?.items ?? []
}
const labels = (text: string) => offers(text).map(({ label }) => label)
const accepted = (snippet: string) => snippet.replace(/\$\{\d+(?::([^}]*)|\|([^,|]*)[^}]*)?\}|\$0/g, '$1$2')
const ONE = map(road('1'))

describe('elements', () => {
  test('are those with room left, and what fits the order comes first', () => {
    const found = labels(swap(ONE, '<lanes>', '<¦\n<lanes>'))
    expect(found.slice(0, 2)).toEqual(['elevationProfile', 'lateralProfile'])
    expect(found).toContain('link')
    expect(found).not.toContain('planView')
    expect(labels(swap(ONE, '<line/>', '<line/><¦'))).not.toContain('arc')
  })

  test('follow the revision', () => {
    const inProfile = (revision: number) =>
      labels(mapOfRevision(revision, road('1', { profiles: '<lateralProfile>¦</lateralProfile>' })))
    expect(inProfile(5)).toContain('crossfall')
    expect(inProfile(8)).not.toContain('crossfall')
    expect(inProfile(8)).toContain('crossSectionSurface')
  })

  test.each(['<¦', '<ro¦', 'ro¦', '¦'])('are offered at the top level after %s', (typed) => {
    const item = offers(swap(ONE, '</OpenDRIVE>', `${typed}</OpenDRIVE>`)).find(({ label }) => label === 'road')!
    expect(accepted(item.insert)).toMatch(typed[0] === '<' ? /^road id="2"/ : /^<road id="2"/)
  })

  test('are not offered in a comment, in text or in the root tag', () => {
    expect(labels(swap(ONE, '<lanes>', '<!-- <¦ --><lanes>'))).toEqual([])
    expect(labels(swap(ONE, '<OpenDRIVE>', '<OpenDRIVE ¦>'))).toEqual([])
    expect(labels(swap(ONE, /<header(.*)\/>/, '<header$1><geoReference>+pro¦</geoReference></header>'))).toEqual([])
  })

  test('replace only the name of a tag that has more', () => {
    expect(offers(swap(ONE, '<line/>', '<a¦ curvature="1"/>')).find(({ label }) => label === 'arc')!.insert).toBe('arc')
  })

  test('a geometry starts where the one before it ends', () => {
    const quarter = map(road('1', { segments: [10, [25 * Math.PI, 0.02]] }))
    const { insert } = offers(swap(quarter, '</planView>', '<geo¦\n</planView>')).find(
      ({ label }) => label === 'geometry arc',
    )!
    const { attrs, children } = parseElement(`<${accepted(insert)}`).root!
    const expected = { s: 10 + 25 * Math.PI, x: 60, y: 50, hdg: Math.PI / 2 }
    for (const [name, value] of Object.entries(expected)) expect(Number(attrs[name])).toBeCloseTo(value, 5)
    expect(children.map(({ name }) => name)).toEqual(['arc'])
  })

  test('a lane takes the next id on its side', () => {
    expect(accepted(offers(swap(ONE, '</right>', '¦</right>'))[0]!.insert)).toMatch(
      /^<lane id="-2" type="driving".*<width .*a="3.5"/s,
    )
  })

  test.each([4, 9])('every snippet of 1.%i is well-formed', (revision) => {
    let count = 0
    const visit = (path: string[]) => {
      const inside = path.reduceRight((inner, name) => `<${name}>${inner}</${name}>`, '¦')
      for (const { insert } of offers(mapOfRevision(revision, inside))) {
        expect(parseElement(accepted(insert)).fault, insert).toBeUndefined()
        count++
      }
      for (const { name } of childrenOf(elementAt(path)!, revision))
        if (!/^(userData|include|dataQuality)$/.test(name)) visit([...path, name])
    }
    visit([])
    expect(count).toBeGreaterThan(150)
  })
})

describe('attributes and values', () => {
  test('leave out the attributes that are there, in a tag that is not finished', () => {
    expect(labels(swap(ONE, '</planView>', '<geometry s="0" x=\'1\' ¦\n</planView>'))).toEqual(['y', 'hdg', 'length'])
  })

  test('are those of the revision', () => {
    const types = (revision: number) => offers(swap(mapOfRevision(revision, road('1')), '"driving"', '"¦"'))
    expect(types(4).map(({ label }) => label)).not.toContain('walking')
    expect(types(8).find(({ label }) => label === 'sidewalk')!.deprecated).toBe(true)
  })

  test('bring the closing quote where it is missing', () => {
    expect(offers(swap(ONE, 'junction="-1"', 'rule="L¦ junction="-1"')).map(({ insert }) => insert)).toEqual([
      'RHT"',
      'LHT"',
    ])
  })

  test('an end tag is that of the open element', () => {
    expect(offers(swap(ONE, '</planView>', '</¦'))).toMatchObject([{ insert: 'planView>' }])
  })
})

describe('ids', () => {
  const around = (link: string) =>
    map(
      road('1', { to: link }),
      road('far', { at: [900, 0] }),
      road('behind', { at: [-100, 0] }),
      road('a&amp;b', { at: [100, 0], to: 'junction 8' }),
      junction('7'),
      junction('8'),
    )

  test('roads come nearest first, from the end that is linked', () => {
    const found = offers(around('¦ start'))
    expect(found[0]).toMatchObject({ label: 'a&b', insert: 'a&amp;b', detail: 'its start touches' })
    expect(found.at(-1)!.label).toBe('far')
    expect(labels(swap(around('¦ start'), '<successor', '<predecessor'))[0]).toBe('behind')
  })

  test('of very many, the 500 nearest that hold what is typed are offered, and the very id', () => {
    const near = Array.from({ length: 600 }, (_, i) => road(`r${i}`, { at: [100 + i, 0] }))
    const town = (typed: string) =>
      labels(map(road('1', { to: `${typed}¦ start` }), road('r', { at: [5e3, 0] }), ...near))
    const nearest = Array.from({ length: 500 }, (_, i) => `r${i}`)
    expect(town('r')).toEqual([...nearest, 'r'])
    expect(town('R599')).toEqual(['r599'])
  })

  test('the elementType decides the kind', () => {
    expect(labels(around('junction ¦'))).toEqual(['8', '7'])
  })

  test("a connection is offered its junction's roads and their lanes", () => {
    const text = map(
      road('0', { at: [0, 1] }),
      road('1', { to: 'junction 9', lanes: [lane(-1), lane(-2)] }),
      road('5', { at: [100, 0], junction: '9', from: '1 end', lanes: [lane(-1)] }),
      junction('9', connection('0', '1', '5 start', [-1, -1])),
    )
    expect(labels(swap(text, 'incomingRoad="1', 'incomingRoad="¦'))[0]).toBe('1')
    expect(labels(swap(text, 'connectingRoad="5', 'connectingRoad="¦'))[0]).toBe('5')
    expect(labels(swap(text, 'from="-1', 'from="¦'))).toEqual(['-1', '-2'])
    expect(labels(swap(text, ' to="-1', ' to="¦'))).toEqual(['-1'])
  })

  test('a lane link is offered the lanes of the next road while its own is half-typed', () => {
    const half = lane(-1, {}, '<link><successor id="¦"</link>')
    expect(labels(map(road('1', { to: '2 start', lanes: [half] }), road('2', { lanes: [lane(2), lane(1)] })))).toEqual([
      '2',
      '1',
    ])
  })

  test('a controller is offered signals', () => {
    const signals = tag('signals', {}, tag('signal', { id: 'stop' }))
    expect(labels(map(road('1', { after: signals }), tag('controller', { id: 1 }, '<control signalId="¦"/>')))).toEqual(
      ['stop'],
    )
  })
})

test.each([
  ['<lanes>', '<link>¦<lanes>', '</link>'],
  ['<lane id="-1"', '<lane id="-2">¦\n<lane id="-1"', '</lane>'],
  ['<road ', '<road id="0">¦<road ', '</road>'],
  ['<lanes>', '<lanes>¦', undefined],
  ['<lanes>', '<link/>¦<lanes>', undefined],
  ['<lanes>', '<!-- <link>¦ --><lanes>', undefined],
  ['junction="-1"', 'name="a>¦" junction="-1"', undefined],
])('after %s becomes %s, the end tag to add is %s', (from, to, expected) => {
  expect(endTagAfter(...marked(swap(ONE, from, to)))).toBe(expected)
})

test('no damage makes a question fail', () => {
  const text = map(
    road('1', {
      to: '2 start',
      segments: [[10, 0, 0.1]],
      lanes: [lane(-1, { to: -1 })],
      after: '<signals><signal id="s" s="1"><validity fromLane="-1" toLane="-1"/></signal></signals>',
    }),
    road('2', { from: 'junction 9' }),
    junction('9', connection('0', '1', '2 start', [-1, -1])),
  )
  const typed = fc.constantFrom('', '<', '</', '"', '>', ' ', '<!--', '<lane ', '=', '<width/>', '<successor id="-1"/>')
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(60), typed, fc.nat(120), (at, cut, insert, later) => {
      const damaged = text.slice(0, at) + insert + text.slice(at + cut)
      const mark = Math.max(0, at + later - 60)
      const [doc, cursor] = marked(`${damaged.slice(0, mark)}¦${damaged.slice(mark)}`)
      // An editor drops a completion whose range does not hold the cursor.
      const { start, end } = completionsAt(doc, cursor, summariesOf(doc))?.range ?? { start: cursor, end: cursor }
      expect([start.line, end.line]).toEqual([cursor.line, cursor.line])
      expect(start.column <= cursor.column && cursor.column <= end.column).toBe(true)
      hoverAt(doc, cursor)
      hintsIn(doc, { start: { line: 1, column: 1 }, end: cursor })
      foldsOf(doc, new Map(doc.blocks.map(({ key }) => [key, undefined])))
      const use = idUseAt(doc, cursor)
      for (const each of use ? [...definitionsOf(doc, use), ...referencesTo(doc, use)] : []) rangeOfUse(doc, each)
    }),
    { seed: 6, numRuns: 200 },
  )
})
