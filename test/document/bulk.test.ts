import { expect, test } from 'vitest'
import { applyActions, diff, openMap, textOf } from '../../src/shared'
import { child } from '../../src/shared/xml/node'
import { parseElement } from '../../src/shared/xml/parse'
import { map, road, swap } from '../support/tiny-map'

const content = `<userData><b c="&lt;>"/></userData><!-- </userData> -->${'<a/>'.repeat(150_000)}`
const userData = (code: string) => `<userData code="${code}">${content}</userData>`
const withBulk = (text: string) => swap(swap(text, '<lanes>', `$&${userData('a')}`), '</road>', `${userData('b')}$&`)

test('long user data stays text, and the elements around it keep their places', () => {
  const text = withBulk(road('1'))
  const { root } = parseElement(text)
  const lanes = child(root, 'lanes')!
  const [first, last, section] = [lanes.children[0]!, root!.children.at(-1)!, lanes.children[1]!]
  expect([first.children, first.text === content, last.text === content, root!.end]).toEqual([
    [],
    true,
    true,
    text.length,
  ])
  expect(text.slice(last.start, last.end) === userData('b')).toBe(true)
  expect(text.slice(section.start, section.end)).toBe(/<laneSection.*<\/laneSection>/.exec(road('1'))![0])
})

test('a fault in it is found', () => {
  const text = swap(withBulk(road('1')), '<a/></userData>', '<a></userData>')
  expect(parseElement(text).fault?.message).toBe('</userData> stands where </a> is expected.')
})

test('it is copied as it is written, and a change in it is a difference', () => {
  const text = withBulk(map(road('1')))
  const count = (calls: never[]) => textOf(applyActions(openMap(map()), calls)).split(content).length - 1
  const paste = { action: 'paste-roads', xml: withBulk(road('1')) }
  expect(count([paste] as never)).toBe(2)
  expect(count([paste, { action: 'reverse-road', road: '1' }] as never)).toBe(2)
  expect(count([paste, { action: 'split-road', road: '1', s: 50, id: 'b' }] as never)).toBeGreaterThanOrEqual(2)
  expect(diff(openMap(text), openMap(swap(text, '<a/>', '<b/>')))).toHaveLength(1)
})
