import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rulesPage } from '../../scripts/rules-page'

test('docs/rules.md is current; "npm run docs" renews it', { timeout: 30_000 }, async () => {
  expect(readFileSync(new URL('../../docs/rules.md', import.meta.url), 'utf8')).toBe(await rulesPage())
})
