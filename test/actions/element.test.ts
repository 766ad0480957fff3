import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../src/shared/refusal'
import { changedLines, edited, roadIn } from '../support/edited'
import { map, road, swap } from '../support/tiny-map'

const road1 = { element: 'road', id: '1' }
const set = (path: string, values: object) => ({ action: 'set-attributes', in: road1, path, values })
const add = (path: string, xml: string) => ({ action: 'add-element', in: road1, path, xml })
const TEXT = map(road('1'))

test('a changed value leaves quotes, spacing, spellings and comments as they were', () => {
  const odd = (x: string) =>
    swap(TEXT, /<geometry.*>/, `<geometry  s = '0.0e0'\n x='${x}' y="+0." hdg="0" length="100" ><!-- keep -->`)
  expect(edited(odd('0'), set('planView/geometry', { x: 2.5 }))).toBe(odd('2.5'))
})

test('a number that is set to what it already is keeps its spelling', () => {
  const text = swap(TEXT, 'x="0"', 'x="0.000e+00"')
  expect(edited(text, set('planView/geometry', { x: 0 }))).toBe(text)
})

test.each([
  ['spaces', (text: string) => text],
  ['tabs and CRLF', (text: string) => text.replaceAll('  ', '\t').replaceAll('\n', '\r\n')],
  ['one line', (text: string) => text.replace(/\n\s*/g, '')],
])('a new element is written in schema order and in the style of a file with %s', (_, style) => {
  const xml = '<type s="0" type="town"><speed max="30"/></type>'
  const laidOut = '<type s="0" type="town">\n      <speed max="30"/>\n    </type>\n    <planView>'
  const added = edited(style(TEXT), add('', xml))
  expect(added).toBe(style(swap(TEXT, '<planView>', laidOut)))
  expect(edited(added, { action: 'remove-element', in: road1, path: 'type' })).toBe(style(TEXT))
})

test('any name comes back as the same text, in an old element or a new one', () => {
  const names = fc.array(fc.constantFrom(...'<>&"\'\n\t;#', 'a&b;', '&amp;', ']]>', '🚗', 'x')).map((n) => n.join(''))
  const holds = fc.property(names, (name) => {
    expect(roadIn(edited(TEXT, set('', { name })), '1').name).toBe(name)
    const spelt = Array.from(name, (character) => `&#${character.codePointAt(0)};`).join('')
    const { node } = roadIn(edited(TEXT, add('', `<userData code="${spelt}"/>`)), '1')
    expect(node.children.at(-1)!.attrs.code).toBe(name)
  })
  fc.assert(holds, { seed: 1 })
})

test('a projection in CDATA stays in CDATA', () => {
  const header = (proj: string) => `revMinor="7"><geoReference><![CDATA[${proj}]]></geoReference></header>`
  const call = { action: 'set-text', in: { element: 'header' }, path: 'geoReference', text: '+proj=utm' }
  const [before, after] = ['+proj=tmerc', '+proj=utm'].map((proj) => swap(TEXT, 'revMinor="7"/>', header(proj)))
  expect(edited(before!, call)).toBe(after)
})

test('one of two roads with one id can be told apart, and must be', () => {
  const twins = map(road('1'), road('1'))
  expect(() => edited(twins, set('', { id: 2 }))).toThrow(/2 roads have the id 1/)
  const after = edited(twins, { ...set('', { id: 2 }), in: { ...road1, occurrence: 1 } })
  expect(after).toBe(map(road('1'), road('2')))
  expect(changedLines(twins, after)).toHaveLength(2)
})

test.each([
  [{ action: 'fly' }, /no action "fly"/],
  [{ action: 'set-lane-width', road: '1', section: 0, lane: -1, width: -1 }, /"width"/],
  [{ action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 1, colour: 1 }, /colour/],
  [{ action: 'set-lane-width', road: '8', section: 0, lane: -1, width: 1 }, /no road 8/],
  [add('', '<type'), /not one well-formed element/],
  [set('', { name: '\0' }), /XML/],
])('%j is refused with its cause', (call, cause) => expect(() => edited(TEXT, call)).toThrow(cause))

test('an edit whose numbers overflow is refused', () => {
  const absurd = swap(TEXT, 'a="3.5" b="0"', 'a="3.5" b="1e308"')
  expect(() => edited(absurd, { action: 'split-road', road: '1', s: 50, id: '2' })).toThrow(Refusal)
})

test('an action refuses a road that is half-typed', () => {
  expect(() => edited(swap(TEXT, '</planView>', '</plan'), set('', { name: 'a' }))).toThrow(/not well-formed/)
})
