import { expect, test } from 'vitest'
import { findingsAbout, findingsIn } from '../../src/renderer/editor/pages'
import { Pages } from '../../src/shared/engine/pages'
import { seeded } from '../support/seeded'

const finding = (key: number, related?: number): any => ({ place: { key }, related: related && { key: related } })

test('pages hold the findings in order, and a change replaces only those that it touches', () => {
  const random = seeded(1)
  const below = (count: number) => Math.floor(random() * count)
  const block = (key: number) => ({ key, findings: Array.from({ length: below(3) }, () => finding(key)) })
  const blocks = Array.from({ length: 2000 }, (_, key) => block(key))
  const pages = new Pages()
  blocks.forEach(({ key }, at) => pages.insert(key, blocks[at - 1]?.key))
  for (const { key, findings } of blocks) pages.set(key, findings)
  let before = pages.all()
  for (let step = 0; step < 300; step++) {
    const at = below(blocks.length)
    const changed = block(step % 2 ? blocks[at].key : 2000 + step)
    for (const { key } of blocks.splice(at, step % 2 || below(3), changed)) pages.takeOut(key)
    pages.insert(changed.key, blocks[at - 1]?.key)
    pages.set(changed.key, changed.findings)
    const after = pages.all()
    const [held, wanted] = [after.flat(), blocks.flatMap(({ findings }) => findings)]
    expect(held.every((each, i) => each === wanted[i]) && held.length).toBe(wanted.length)
    expect(after.filter((page) => !before.includes(page)).length).toBeLessThanOrEqual(3)
    before = after
  }
  expect(before.length).toBeGreaterThan(10)
  expect(before.length).toBeLessThan(30)
})

test('findings are looked up by their block', () => {
  const pages = [[finding(1), finding(2, 1)], [finding(3)], [finding(3), finding(1)]]
  expect(findingsAbout(pages, 1)).toEqual([...pages[0], pages[2][1]])
  expect(findingsIn(pages, 1)).toEqual([pages[0][0], pages[2][1]])
})
