import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { checkReport, heal, healReport, openMap } from '../../src/shared'
import { applyActions } from '../../src/shared/actions/apply'
import { inlinePool } from '../../src/shared/engine/pool'
import type { ActionCall } from '../../src/shared/finding'
import type { Healing } from '../../src/shared/heal/healing'
import { checkedFile } from '../../src/shared/report/checked-file'
import * as report from '../../src/shared/report/report'
import { allExamples } from '../rules/example'
import { checked } from '../support/findings'
import { lane, map, road, swap } from '../support/tiny-map'
import { gapped, gappedMap } from './maps'

const pageOf = (text: string) => checkReport(openMap(text), 'html')
const all = (page: string, pattern: RegExp) => Array.from(page.matchAll(pattern), (match) => match[1] ?? match[0])
const pictures = (page: string) => all(page, /<svg[^>]*role="img".*?<\/svg>/g)
const words = (page: string) => page.replace(/<style>.*<\/style>|<[^>]*>/gs, '').replace(/\s+/g, ' ')

/** The corners of what a picture's nth `<use>` draws, in metres east and north of the picture's middle. */
function corners(page: string, picture: string, nth: number) {
  const [dx, dy, scale] = /translate\((\S+) (\S+)\)scale\((\S+?)\)/.exec(picture)!.slice(1).map(Number)
  const id = all(picture, /<use href="#(\w+)"/g)[nth]
  const [d] = all(page, new RegExp(`<g id="${id}"><path [^>]*? d="M([^z]*)`, 'g'))
  const steps = all(d!, /-?\d+/g).map(Number)
  const at = [0, 0]
  return Array.from({ length: steps.length / 2 }, (_, i) => {
    for (const axis of [0, 1]) at[axis]! += steps[2 * i + axis]!
    return [(dx! + scale! * at[0]! - 160) / scale! / 100, (110 - dy! - scale! * at[1]!) / scale! / 100]
  })
}
const east = (points: number[][]) => points.map(([x]) => x!)

describe('the page of a check', () => {
  test('has the counts, and each finding at its place, to which a mark on the plan leads', async () => {
    const page = await pageOf(map(...gapped(0.05), ...gapped(0.3, { name: 'b', y: 80 })))
    expect(words(page)).toMatch(/1 error1 warning.*1 Road b1 1 error.*ends 0.3 m from.*2 Road 1 .*ends 0.05 m from/)
    expect(all(page, /<a href="#([\w-]+)" class="(?:error|warning)">/g).sort()).toEqual([
      'map-1-place-1',
      'map-1-place-2',
    ])
    const ids = all(page, / id="([^"]*)"/g)
    expect(new Set(ids).size).toBe(ids.length)
    expect(ids).toEqual(expect.arrayContaining(all(page, / href="#?([^"]*)"/g)))
    expect(page).not.toMatch(/<script|<link|<img|url\(|@import|https?:|NaN|undefined/)
  })

  test.each([
    ['near zero', 0, 0],
    ['at UTM coordinates', 691_234.56, 5_334_567.89],
  ])('draws a gap true to scale, %s', async (_, x, y) => {
    const page = await pageOf(map(...gapped(0.3, { x, y })))
    const [picture] = pictures(page)
    expect(Math.max(...east(corners(page, picture!, 1)))).toBeCloseTo(-0.15, 1.7)
    expect(Math.min(...east(corners(page, picture!, 2)))).toBeCloseTo(0.15, 1.7)
    // Browsers draw in 32 bits.
    expect(all(page, / (?:d|transform)="([^"]*)"/g).join()).not.toMatch(/(?<![.\d])\d{5}/)
  })

  test('draws the ground once for findings that lie together', async () => {
    const lanes = [-1, -2].map((id) => lane(id, { type: `odd${id}`, width: -1 }))
    const grounds = pictures(await pageOf(map(road('1', { at: [20, 20], lanes })))).map(
      (each) => all(each, /href="#(\w+)"/g)[0],
    )
    expect(grounds.length).toBeGreaterThan(2)
    expect(new Set(grounds).size).toBe(1)
  })

  test("keeps a map's text and a file's name as text", async () => {
    const name = '&lt;/title>&lt;b onclick=&quot;x&quot;>&amp;lt;\u202e'
    const text = swap(map(...gapped(0.3, { name })), '<header', `<header name="${name}"`)
    const page = await checkReport(openMap(text), 'html', { path: '<i>"town".xodr' })
    expect(page).toContain('Road &lt;/title&gt;&lt;b onclick=&quot;x&quot;&gt;&amp;lt;\ufffd1')
    expect(page).toContain('<title>Check of &lt;i&gt;&quot;town&quot;.xodr</title>')
    expect(page).not.toMatch(/<i>|<b on|\u202e/)
  })

  test('is written for a map with no road, or with one that is far astray', async () => {
    expect(words(await pageOf(map()))).toContain('0 errors')
    const astray = road('9', { at: [3e8, 0] })
    const page = await pageOf(map(...gapped(0.3), ...gapped(0, { name: 'b', y: 80 }), astray))
    expect(all(page, /<text x="3" y="-7">([^<]*)/g)[0]).toBe('50 m')
  })

  test('is written for every kind of fault', { timeout: 60_000 }, async () => {
    const { 'not-opendrive': _, ...examples } = await allExamples()
    for (const [rule, { broken, check }] of Object.entries(examples)) {
      const bytes = check?.storage?.gzip ? gzipSync(broken) : broken
      const page = await checkReport(openMap(bytes), 'html', { targets: check?.targets })
      expect(page.match(/<svg.*?<\/svg>/gs)!.join(), rule).not.toMatch(/NaN|Infinity|undefined/)
      // Only meshing reports this one.
      if (rule !== 'mesh-limit') expect(page).toContain(`${rule}</p>`)
    }
  })

  test('lists the largest faults of thousands, and says what it leaves out', { timeout: 60_000 }, async () => {
    const { doc, findings } = await checked(gappedMap(0.3))
    const many = Array.from({ length: 2500 }, (_, i) => ({
      ...findings[0]!,
      message: `Gap number ${i}.`,
      measure: { quantity: 'gap' as const, value: 1 + i },
    }))
    const rare = { ...findings[0]!, rule: 'lane-link-one-way', message: 'A rare fault.', measure: undefined }
    const file = checkedFile('town.xodr', doc, [...many.slice(1), rare])
    const page = await report.checkReport('html', [file], inlinePool)
    expect(words(page)).toMatch(/2,500 errors.*at most 2,000 entries.*500 of this map's are left out/)
    expect([pictures(page).length, page.includes('number 501.'), page.includes('number 500.')]).toEqual([
      2000,
      true,
      false,
    ])
    expect(page).toContain('A rare fault.')
    expect(page.length).toBeLessThan(3e6)
    expect(JSON.parse(await report.checkReport('json', [file], inlinePool)).files[0].findings).toHaveLength(2500)
  })

  test('stops drawing at its limit, and says so', { timeout: 60_000 }, async () => {
    const name = 'x'.repeat(990)
    const { doc, findings } = await checked(gappedMap(0.3))
    const many = Array.from({ length: 2000 }, () => ({
      ...findings[0]!,
      roads: ['a', 'b', 'c'].map((id) => id + name),
    }))
    const page = await report.checkReport('html', [checkedFile('town.xodr', doc, many)], inlinePool)
    const [unpictured] = all(page, /at most 6 MB of pictures, so the (\d+) least/g)
    expect(pictures(page).length + Number(unpictured)).toBe(2000)
    expect(page.length).toBeLessThan(7e6)
  })
})

describe('the report of a healing', () => {
  async function healed() {
    const { doc, findings: initial } = await checked(map(...gapped(0.3), ...gapped(2, { name: 'b', y: 80 })))
    const [small, large] = initial.filter(({ rule }) => rule === 'lane-gap')
    const actions: ActionCall[] = [{ action: 'move-road', road: '2', dx: -0.3, dy: 0 }]
    const healing: Healing = {
      doc: applyActions(doc, actions),
      initial,
      findings: [large!],
      repairs: [
        {
          id: 'gap at road 1',
          site: { element: 'road', id: '1' },
          title: 'Move road 2',
          reason: 'It is linked to road 1.',
          safe: false,
          rules: ['lane-gap'],
          roads: ['1', '2'],
          points: small!.points.slice(0, 1),
          moves: [{ road: '2', metres: 0.3, connecting: false }],
          actions,
        },
      ],
      left: [{ finding: large!, site: { element: 'road', id: 'b1' }, reason: 'It needs 2 m.', needs: 2 }],
    }
    return { path: 'maps/town.xodr', doc, healing }
  }

  test('shows what is left and why, and then each repair before and after', async () => {
    const page = await report.healReport('html', await healed(), inlinePool)
    expect(words(page)).toMatch(/2 errors before1 repair1 error left/)
    expect(words(page)).toMatch(
      /Not repaired: It needs 2 m\..*Move road 2 Why: It is linked to road 1\. Moves: road 2 by 0.3 m/,
    )
    const [, before, after] = pictures(page)
    const start = (picture: string, nth: number) => Math.min(...east(corners(page, picture, nth)))
    expect(start(before!, 1)).toBeCloseTo(0.3, 1.7)
    expect(start(after!, 1)).toBeCloseTo(0, 1.7)
    expect(after).toContain('class="former"')
    expect(start(after!, 3)).toBeCloseTo(0.3, 1.7)
  })

  test('is the same as data', async () => {
    expect(JSON.parse(await report.healReport('json', await healed(), inlinePool, { within: 1 }))).toMatchObject({
      version: 1,
      kind: 'heal',
      within: 1,
      counts: { before: { error: 2 }, after: { error: 1 } },
      repairs: [{ title: 'Move road 2', x: 100, moves: [{ road: '2', metres: 0.3 }] }],
      left: [{ finding: { rule: 'lane-gap', measure: 2 }, reason: 'It needs 2 m.', needs: 2 }],
      findings: [{ roads: ['b1', 'b2'] }],
    })
  })

  test('comes from the library, for what its heal gave', async () => {
    const result = await heal(openMap(swap(gappedMap(0), 'length="100"', 'length="90"')), { within: 2 })
    expect(await healReport(result, 'html', { path: 'town.xodr' })).toContain('<h1>Repairs to town.xodr</h1>')
    expect(JSON.parse(await healReport(result, 'json'))).toMatchObject({
      within: 2,
      repairs: [{ rules: ['road-length'] }],
    })
    await expect(healReport({ ...result, map: openMap(gappedMap(0)) }, 'html')).rejects.toThrow(
      'Expected what heal gave',
    )
  })
})
