import { expect, test } from 'vitest'
import { findingsAbout } from '../../src/shared/engine/findings-about'

const finding = (key: number, related?: number): any => ({ place: { key }, related: related && { key: related } })

test('findings are looked up by the block that they lie in or point to, each once', () => {
  const findings = [finding(1), finding(2, 1), finding(3, 3), finding(1)]
  expect(findingsAbout(findings, 1)).toEqual([findings[0], findings[1], findings[3]])
  expect(findingsAbout(findings, 3)).toEqual([findings[2]])
  expect(findingsAbout(findings, 4)).toEqual([])
})
