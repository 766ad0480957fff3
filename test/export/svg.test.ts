import { create } from 'xmlbuilder2'
import { expect, test } from 'vitest'
import { syntaxFault } from '../../src/shared/xml/well-formed'
import { cubic, lane, map, road, tag } from '../support/tiny-map'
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

/** The lanes and marks at a point of a map whose lanes span these x and reach this far north, from the bottom up. */
function stackAt(paths: Element[], [west, east, north]: number[], x: number, y: number) {
  const scale = 960 / (east! - west!)
  const [u, v] = [20 + (x - west!) * scale, 20 + (north! - y) * scale]
  const holds = (ring: number[][]) =>
    ring.filter(([a, b], i) => {
      const [c, d] = ring.at(i - 1)!
      return b! > v !== d! > v && u < a! + ((v - b!) * (c! - a!)) / (d! - b!)
    }).length % 2
  const ringsOf = (path: Element) =>
    path
      .getAttribute('d')!
      .split('Z')
      .map((ring) => (ring.match(/[\d.]+ [\d.]+/g) ?? []).map((pair) => pair.split(' ').map(Number)))
  return paths
    .filter((path) => ringsOf(path).some(holds))
    .map((path) => path.getAttribute('data-road') ?? `marks ${path.getAttribute('data-marks')}`)
}

test('a bridge covers the road below with its paint, even where no order of whole roads would do', async () => {
  const lanes = [lane(1, {}, tag('roadMark', { sOffset: 0, type: 'solid', width: 0.3 })), lane(-1)]
  const rising = (a: number, b: number) => tag('elevationProfile', {}, cubic('elevation', { s: 0 }, a, b))
  // A square, in which each road climbs from under the one before it to over the next.
  const starts = [
    [-10, 0],
    [80, -10],
    [90, 80],
    [0, 90],
  ] as const
  const roads = starts.map(([x, y], i) =>
    road(`${i}`, { at: [x, y, (i * Math.PI) / 2], lanes, profiles: rising(0, 0.07) }),
  )
  const paths = (await drawing(map(...roads))).all('path')
  const topAt = (x: number, y: number) => stackAt(paths, [-10, 90, 90], x, y).at(-1)
  expect([topAt(81, 1), topAt(79, 81), topAt(-1, 79), topAt(1, -1)]).toEqual(['0', '1', '2', '3'])
  expect([topAt(81, 3.45), topAt(76.55, 1)]).toEqual(['marks 0', '0'])
})
