import { expect, test } from 'vitest'
import { edited } from '../support/edited'
import { worked } from '../support/recorded'
import { cubic, lane, map, road, swap } from '../support/tiny-map'

const TEXT = map(road('1'), road('2', { at: [100, 0] }))
const link = { action: 'link-roads', from: { road: '1', end: 'end' }, to: { road: '2', end: 'start' } }

test('actions and typing are replayed on the next export, whatever else changed in it', () => {
  const { calls, result } = worked(TEXT, ['a="3.5"', 'a="4'], ['a="4', 'a="4.25"'], link, [
    'junction="-1"',
    'junction="-1" name="b"',
  ])
  expect(calls.map(({ action }) => action)).toEqual(['set-attributes', 'link-roads', 'set-attributes'])
  expect(edited(TEXT, ...calls)).toBe(result)

  const next = (text: string) => swap(text, '<road', '<!-- again -->\n  <road').replaceAll('\n', '\r\n')
  expect(edited(next(TEXT), ...calls)).toBe(next(result))
})

test('a road that is typed in or out is replayed', () => {
  const second = TEXT.slice(TEXT.lastIndexOf('<road'), TEXT.lastIndexOf('</OpenDRIVE>'))
  expect(edited(TEXT, ...worked(TEXT, [second, '']).calls)).toBe(map(road('1')))
  const { calls } = worked(TEXT, ['</OpenDRIVE>', `${road('3')}</OpenDRIVE>`])
  expect(edited(TEXT, ...calls)).toBe(map(road('1'), road('2', { at: [100, 0] }), road('3')))
})

test('typing is refused where the next export has another value', () => {
  const { calls } = worked(TEXT, ['a="3.5"', 'a="4"'])
  const next = map(road('1'), road('2', { at: [100, 0], lanes: [lane(1), lane(-1, { width: 3 })] }))
  expect(() => edited(next, ...calls)).toThrow(
    'In road 2, <laneSection s="0"> <lane id="-1"> <width sOffset="0"> has a="3", but had a="3.5"',
  )
})

const bare = (calls: object[]) => calls.map((call) => ({ ...call, expect: undefined }))
const inRoad = (path: string) => ({ in: { element: 'road', id: '2' }, path })
const LANE = 'lanes/laneSection/right/lane'

test('typing is recorded as the smallest changes, and layout and comments as none', () => {
  const widths = [10, 20, 30].map((sOffset) => cubic('width', { sOffset }, 3.5))
  const text = map(road('2', { lanes: [lane(1), lane(-1, {}, ...widths)] }))
  const recorded = (...changes: [string, string][]) => bare(worked(text, ...changes).calls)
  expect(recorded(['sOffset="20" a="3.5"', 'a="4" sOffset="20"'])).toEqual([
    { action: 'set-attributes', ...inRoad(`${LANE}/width[2]`), values: { a: '4' } },
  ])
  expect(recorded([widths[0]!, ''])).toEqual([{ action: 'remove-element', ...inRoad(`${LANE}/width[1]`) }])
  const xml = cubic('width', { sOffset: 15 }, 3)
  expect(recorded([widths[0]!, widths[0] + xml])).toEqual([{ action: 'add-element', ...inRoad(LANE), xml, index: 2 }])
  expect(recorded(['<planView>', '<planView>\n\n<!-- why -->'])).toEqual([])
})

test.each<[string, string, ...[string, string][]]>([
  [
    'a misspelt name',
    TEXT.replaceAll('planView', 'planview'),
    ['<planview>', '<planView>'],
    ['</planview>', '</planView>'],
  ],
  ['a broken tag', map(road('1')).replace('<line/>', '<line/'), ['<line/', '<line/>']],
  ['a duplicate id', map(road('1'), road('1', { at: [0, 50] })), ['road id="1"', 'road id="2"']],
  ['text', swap(TEXT, '"7"/>', '"7"><geoReference>a</geoReference></header>'), ['>a<', '>b<']],
  [
    'records that change places',
    map(road('1', { lanes: [lane(-1, {}, cubic('width', { sOffset: 9 }, 3.5), cubic('width', { sOffset: 5 }, 3.5))] })),
    ['sOffset="9"', 'sOffset="x"'],
    ['sOffset="5"', 'sOffset="9"'],
    ['sOffset="x"', 'sOffset="5"'],
  ],
])('%s: what is typed is replayed, and a second replay changes nothing', (_, text, ...changes) => {
  const { calls, result } = worked(text, ...changes)
  expect(result).not.toBe(text)
  expect(edited(text, ...calls)).toBe(result)
  expect(edited(result, ...calls)).toBe(result)
})

test('an element that is half-typed while an action runs elsewhere is recorded when it is whole', () => {
  const widen = { action: 'set-lane-width', road: '1', section: 0, lane: 1, width: 3 }
  const { calls, result } = worked(TEXT, ['a="3.5"', 'a="4'], widen, ['a="4', 'a="4.25"'])
  expect(calls.map(({ action }) => action)).toEqual(['set-lane-width', 'set-attributes'])
  expect(edited(TEXT, ...calls)).toBe(result)
})

test('a reload from disk is never recorded, even when it is older than the history', () => {
  const next = swap(TEXT, 'id="1" l', 'id="1" name="exported again" l')
  const { calls } = worked(TEXT, ['a="3.5"', 'a="4"'], next, link)
  expect(calls.map(({ action }) => action)).toEqual(['set-attributes', 'link-roads'])
  expect(JSON.stringify(calls)).not.toContain('exported again')

  const keys = Array.from({ length: 1001 }, (): [string, string] => ['</OpenDRIVE>', ' </OpenDRIVE>'])
  expect(worked(TEXT, next, ...keys).calls).toEqual([])
})
