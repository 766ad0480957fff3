import { describe, expect, test } from 'vitest'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { foldsOf } from '../../src/shared/language/folds'
import { format } from '../../src/shared/language/format'
import { hintsIn } from '../../src/shared/language/hints'
import { hoverAt } from '../../src/shared/language/hover'
import { cubic, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { marked } from './cursor'

const widening = lane(
  -1,
  { width: false },
  cubic('width', { sOffset: 0 }, 3.5, 0.01),
  cubic('width', { sOffset: 25 }, 3.75, -0.1),
)
const TEXT = map(
  road('1', {
    at: [0, 0, Math.PI / 2],
    segments: [
      [50, 0.02],
      [50, 0.02, -0.01],
    ],
    to: '2 start',
    profiles: tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0, 0.04, -0.0004)),
    sections: [section(0, widening), section(40, lane(1))],
  }),
  swap(road('2'), 'id="2"', 'id="2" name="High &lt;b&gt;Street"'),
)

describe('a hover', () => {
  test.each([
    ['curvature="0.¦02"', 'radius 50 m, turning left'],
    ['curv¦End', 'radius 100 m, turning right'],
    ['<spi¦ral', 'radius 50 m, turning left → radius 100 m, turning right'],
    ['hdg="1.¦57', '90°, towards the north'],
    ['<wid¦th', '3.5 m widening to 3.75 m over 25 m'],
    ['a="3.¦75', '3.75 m narrowing to 2.25 m over 15 m'],
    ['<elev¦ation s', '0 m at both ends, by way of 1 m'],
    ['<la¦ne id="1"', 'lane 1 from the centre, on the left; traffic runs against s'],
    ['elementId="¦2', 'road 2 “High <b>Street”, 100 m long'],
    ['junction="¦-1', 'in no junction'],
  ])('reads %s aloud', (at, reading) => {
    expect(hoverAt(...marked(swap(TEXT, at.replace('¦', ''), at)))!.reading).toBe(reading)
  })

  test('gives the meaning and the unit, and says what the revision lacks', () => {
    expect(hoverAt(...marked(swap(TEXT, 'curvature', 'cur¦vature')))).toMatchObject({
      title: 'curvature',
      facts: ['in 1/m', 'required'],
      help: 'One over the radius; positive turns left.',
    })
    expect(hoverAt(...marked(swap(mapOfRevision(4, road('1', { rule: 'LHT' })), 'rule', 'ru¦le')))!.facts).toContain(
      'only in OpenDRIVE 1.5 to 1.9',
    )
    expect(hoverAt(...marked(swap(TEXT, '<lanes>', '<wha¦t/><lanes>')))).toBeUndefined()
  })
})

test('a value may look like the start of an attribute', () => {
  const text = swap(swap(TEXT, 'elementId="2"', 'elementId="¦a b="'), 'id="2"', "id='a b='")
  expect(hoverAt(...marked(text))!.reading).toMatch(/^road a b= “High/)
})

test('hints are given for the lines asked for', () => {
  const hints = (last: number) =>
    hintsIn(parseDocument(TEXT), { start: { line: 1, column: 1 }, end: { line: last, column: 1 } }).map(
      ({ text }) => text,
    )
  expect(hints(11)).toEqual(['High <b>Street', '90°', 'R 50 m left'])
  expect(hints(200)).toContain('3.5 m → 3.75 m')
})

test('every top-level element folds, and what is inside those that were seen', () => {
  const doc = parseDocument(TEXT)
  const lines = TEXT.split('\n').map((line) => line.trim())
  const ends = (keys: number[]) =>
    foldsOf(doc, new Map(keys.map((key) => [key, undefined]))).map(
      ({ start, end }) => `${/\w+/.exec(lines[start - 1]!)} ${lines[end]}`,
    )
  expect(ends([])).toEqual(['road </road>', 'road </road>'])
  expect(ends([doc.blocks.find(({ id }) => id === '2')!.key]).slice(1, 4)).toEqual([
    'road </road>',
    'planView </planView>',
    'geometry </geometry>',
  ])
})

describe('format', () => {
  const formatted = (text: string) => textOf(format(parseDocument(text)))

  test('lays out a map on one line, keeps its keys, and leaves a tidy one alone', () => {
    const doc = parseDocument(TEXT.replace(/>\s+</g, '><'))
    const keys = (each: typeof doc) => each.blocks.filter(({ name }) => name).map(({ key }) => key)
    const tidy = format(doc)
    expect(textOf(tidy)).toBe(TEXT)
    expect(keys(tidy)).toEqual(keys(doc))
    expect(format(tidy)).toBe(tidy)
  })

  test("keeps the file's tabs and line ends", () => {
    const own = TEXT.replaceAll('  ', '\t').replaceAll('\n', '\r\n')
    expect(formatted(swap(own, /\s+<planView>\s+/, '<planView> '))).toBe(own)
  })

  test('leaves text, user data, comments and a blank line as they are', () => {
    const odd =
      '<userData><a> <b/></a></userData> <!-- a\n <b> -->\n\n    <x> <![CDATA[ 1 ]]> </x>\n    <y>a <b/> <c/></y>\n    <z></z>\n    <lanes>'
    const text = swap(TEXT, '<lanes>', odd)
    expect(formatted(text)).toBe(text)
  })

  test('keeps to a range', () => {
    const flat = TEXT.replace(/^ {4,}/gm, '')
    const lines = textOf(
      format(parseDocument(flat), { start: { line: 5, column: 1 }, end: { line: 7, column: 1 } }),
    ).split('\n')
    expect(lines).toEqual(flat.split('\n').toSpliced(4, 2, ...TEXT.split('\n').slice(4, 6)))
  })

  test('refuses damaged XML, with its line', () => {
    expect(() => formatted(swap(TEXT, '</link>', '</lnk>'))).toThrow(/line 7/)
  })
})
