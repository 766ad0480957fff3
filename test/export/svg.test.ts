import { create } from 'xmlbuilder2'
import { expect, test } from 'vitest'
import { syntaxFault } from '../../src/shared/xml/well-formed'
import { lane, map, road, tag } from '../support/tiny-map'
import { exported, NASTY } from './support'

async function drawing(text: string, options = {}) {
  const svg = String(await exported(text, 'a.svg', options))
  expect(syntaxFault(svg.slice(svg.indexOf('<svg')).trim())).toBeFalsy()
  const document = create(svg).node as unknown as Document
  const all = (name: string) => Array.from(document.getElementsByTagName(name))
  return { all, texts: all('text').map(({ textContent }) => textContent) }
}

const pointsOf = (path: Element) =>
  path
    .getAttribute('d')!
    .match(/[\d.]+ [\d.]+/g)!
    .map((pair) => pair.split(' ').map(Number))

test('north is up, dashes are cut out, and the scale bar is true', async () => {
  const lanes = [lane(1, { width: 4 }), lane(-1, { width: 2 }, tag('roadMark', { sOffset: 0, type: 'broken' }))]
  const { all, texts } = await drawing(map(road('1', { at: [5e5, 54e5], segments: [96], lanes })))
  const path = (name: string, value: string) => all('path').find((each) => each.getAttribute(name) === value)!
  expect(pointsOf(path('data-lane', '1')).map(String).sort()).toEqual(['20,20', '20,60', '980,20', '980,60'])
  const paint = pointsOf(path('data-marks', '1'))
  expect(paint.length).toBeGreaterThan(6 * 6)
  for (const [, y] of paint) expect(Math.abs(y! - 80)).toBeLessThan(1)
  expect(texts).toEqual(['20 m', 'N'])
  expect(all('path').at(-2)!.getAttribute('d')).toContain('h200v')
})

test('ids and findings are there when asked for, and stay text', async () => {
  const { all, texts } = await drawing(map(road(NASTY.xml, { to: '9 start' })), { ids: true, findings: true })
  expect(all('b')).toEqual([])
  expect(texts[0]).toMatch(/^=1\+"a",<b>&/)
  expect(texts.join(' ')).toMatch(/road 9/i)
  expect(all('circle').length).toBeGreaterThan(1)
})
