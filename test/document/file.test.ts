import { gunzipSync, gzipSync } from 'node:zlib'
import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { headerValue, textOf } from '../../src/shared/document/document'
import { openMap, saveMap } from '../../src/shared/document/file'
import { map, road, swap } from '../support/tiny-map'

const named = (name: string) => swap(map(road('1')), '<header', `<header name="${name}"`)
const declared = (text: string, encoding: string) => swap(text, 'UTF-8', encoding)
const widen = { action: 'set-lane-width', road: '1', section: 0, lane: 1, width: 4.5 }
const rename = (name: string) => ({ action: 'set-attributes', in: { element: 'header' }, values: { name } })
const widened = (text: string) => swap(text, 'a="3.5"', 'a="4.5"')
const saved = (bytes: Uint8Array, calls: object[], name = 'a.xodr') => {
  const file = openMap(bytes)
  return Buffer.from(saveMap(file, applyActions(file.doc, calls), name))
}

describe.each<[string, string, (text: string) => Buffer]>([
  ['UTF-8', 'Straße 🚗', (text) => Buffer.from(text)],
  ['UTF-8 with a mark', 'Straße', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', 'Straße', (text) => iconv.encode(`\ufeff${declared(text, 'UTF-16')}`, 'utf16-le')],
  ['UTF-16 BE', 'Straße', (text) => iconv.encode(`\ufeff${declared(text, 'UTF-16')}`, 'utf16-be')],
  ['Latin-1', 'Straße', (text) => iconv.encode(declared(text, 'ISO-8859-1'), 'latin1')],
  ['GB2312', '道路', (text) => iconv.encode(declared(text, 'GB2312'), 'gb2312')],
  ['CRLF', 'a', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['CR', 'a', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
  ['one line', 'a', (text) => Buffer.from(text.replace(/\n\s*/g, ''))],
])('%s', (_, name, encode) => {
  test('is read as written', () => expect(headerValue(openMap(encode(named(name))).doc, 'name')).toBe(name))
  test('comes back byte for byte', () => expect(saved(encode(named(name)), [])).toEqual(encode(named(name))))
  test('changes by the edit alone', () =>
    expect(saved(encode(named(name)), [widen])).toEqual(encode(widened(named(name)))))
})

test('bytes that are not valid in the declared encoding survive an edit elsewhere', () => {
  expect(saved(Buffer.from(named('Straße'), 'latin1'), [widen])).toEqual(
    Buffer.from(widened(named('Straße')), 'latin1'),
  )
})

test('a character that the encoding lacks is refused by name', () => {
  const bytes = iconv.encode(declared(named('a'), 'ISO-8859-1'), 'latin1')
  expect(() => saved(bytes, [rename('道')])).toThrow(/道/)
})

test('gzip keeps its bytes until the text changes, and follows the name', () => {
  const text = named('a')
  const bytes = gzipSync(text, { level: 1 })
  expect(saved(bytes, [], 'a.xodrz')).toEqual(bytes)
  expect(gunzipSync(saved(bytes, [widen], 'a.xodrz')).toString()).toBe(widened(text))
  expect(saved(bytes, [], 'a.xodr').toString()).toBe(text)
})

test.each([
  ['', /empty/],
  ['hello', /not XML/],
  ['<?xml version="1.0"?><osm><node/></osm>', /root element is <osm>/],
  ['version https://git-lfs.github.com/spec/v1', /LFS/],
])('%j is refused with its cause', (text, cause) => expect(() => openMap(Buffer.from(text))).toThrow(cause))

test('gzip that is cut short is refused', () => {
  expect(() => openMap(gzipSync(named('a')).subarray(0, 100))).toThrow(/cut short/)
})

test('a map that is cut short opens with the roads that are whole', () => {
  const text = map(road('1'), road('2')).slice(0, -200)
  const { doc } = openMap(Buffer.from(text))
  expect(textOf(doc)).toBe(text)
  expect(doc.blocks.filter(({ name }) => name === 'road').map(({ id }) => id)).toEqual(['1', '2'])
})
