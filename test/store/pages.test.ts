import { expect, test } from 'vitest'
import { findingsAbout, findingsIn, paginate } from '../../src/renderer/store/pages'
import { seeded } from '../support/seeded'

const finding = (key: number, related?: number): any => ({ place: { key }, related: related && { key: related } })

test('pages hold the findings in order, and a change replaces only those that it touches', () => {
  const random = seeded(1)
  const findings = Array.from({ length: 2000 }, (_, key) => finding(key))
  let pages = paginate(findings, [])
  for (let step = 0; step < 300; step++) {
    const added = Array.from({ length: Math.floor(random() * 4) }, () => finding(step))
    findings.splice(Math.floor(random() * findings.length), Math.floor(random() * 4), ...added)
    const next = paginate([...findings], pages)
    expect(next.flat().every((each, i) => each === findings[i]) && next.flat().length).toBe(findings.length)
    expect(next.filter((page) => !pages.includes(page)).length).toBeLessThanOrEqual(3)
    pages = next
  }
  expect(pages.length).toBeLessThan(findings.length / 20)
})

test('findings are looked up by their block', () => {
  const findings = [finding(1), finding(2, 1), ...Array.from({ length: 300 }, () => finding(3)), finding(1)]
  const pages = paginate(findings, [])
  expect(findingsAbout(pages, 1)).toEqual([findings[0], findings[1], findings.at(-1)])
  expect(findingsIn(pages, 1)).toEqual([findings[0], findings.at(-1)])
})
