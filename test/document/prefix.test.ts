import { describe, expect, test } from 'vitest'
import { applyActions, check, diff, exportMap, info, newMap, openMap, saveMap, textOf } from '../../src/shared'
import { parseDocument } from '../../src/shared/document/document'
import { completionsAt } from '../../src/shared/language/complete'
import { map, road, swap } from '../support/tiny-map'

/** As Python's ElementTree writes a map that has a default namespace. */
const prefixed = (text: string) =>
  text.replace(/<\/?(?=[a-z])/gi, '$&ns0:').replace('<ns0:OpenDRIVE', '$& xmlns:ns0="http://www.opendrive.org"')

const text = textOf(newMap('crossroads'))
const [plain, twin] = [openMap(text), openMap(Buffer.from(prefixed(text)))]

describe('a map whose elements have a prefix', () => {
  test('is the same map, and comes back byte for byte', async () => {
    expect([info(twin), diff(plain, twin)]).toEqual([info(plain), []])
    expect(Buffer.from(saveMap(twin)).toString()).toBe(prefixed(text))
    for (const name of ['a.obj', 'a.json']) expect(await exportMap(twin, name)).toEqual(await exportMap(plain, name))
  })

  test('has the same findings', async () => {
    const broken = swap(swap(text, '<width ', '<widht '), 'elementId="1"', 'elementId="404"')
    const messages = async (xml: string) => (await check(openMap(xml))).map(({ message, line }) => `${line} ${message}`)
    expect((await messages(broken)).length).toBeGreaterThan(1)
    expect(await messages(prefixed(broken))).toEqual(await messages(broken))
  })

  test.each<Record<string, unknown>>([
    { action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 4, follow: true },
    { action: 'split-road', road: '1', s: 10, id: 'b' },
    { action: 'reverse-road', road: '1' },
    { action: 'delete-road', road: '1' },
    { action: 'rename-road', road: '1', id: 'b' },
    { action: 'duplicate-road', road: '1', dy: 500 },
    { action: 'add-element', in: { element: 'road', id: '1' }, xml: '<userData code="a"/>' },
    { action: 'rename', in: { element: 'road', id: '1' }, paths: ['lanes'], to: 'other' },
    { action: 'paste-roads', xml: road('1', { at: [0, 900] }) },
  ])('takes $action as the plain one does, and keeps its prefix', (call) => {
    expect(textOf(applyActions(twin, [call as never]))).toBe(prefixed(textOf(applyActions(plain, [call as never]))))
  })

  test('loses its prefix when it is pasted into a plain map', () => {
    const pasted = (xml: string) => textOf(applyActions(plain, [{ action: 'paste-roads', xml, dx: 900 }]))
    expect(pasted(prefixed(text))).toBe(pasted(text))
  })

  test.each(['<', '<ns0:'])('completes %s with its prefix', (typed) => {
    const lines = swap(prefixed(map(road('1'))), '</ns0:planView>', `$&${typed}\n`).split('\n')
    const line = lines.findIndex((each) => each.includes('</ns0:planView>'))
    const cursor = { line: line + 1, column: lines[line]!.length + 1 }
    const { items } = completionsAt(parseDocument(lines.join('\n')), cursor, new Map())!
    const { insert } = items.find(({ label }) => label === 'elevationProfile')!
    expect(typed + insert).toMatch(/^<ns0:elevationProfile>[^]*<\/ns0:elevationProfile>$/)
  })
})

test('an element of another namespace is no road, and one without the prefix is still read', () => {
  const foreign = '<x:road xmlns:x="x"/></road>'
  expect(info(openMap(swap(map(road('1')), '</road>', foreign)))).toMatchObject({ roads: 1, length: 100 })
  const mixed = prefixed(swap(map(road('1')), '</road>', foreign))
    .replaceAll('ns0:x:', 'x:')
    .replace('ns0:width', 'width')
  const widen = { action: 'set-lane-width', road: '1', section: 0, lane: 1, width: 4.5 }
  expect(textOf(applyActions(openMap(mixed), [widen]))).toBe(swap(mixed, '3.5', '4.5'))
})
