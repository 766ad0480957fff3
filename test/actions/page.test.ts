import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { actionsPage, parametersOf } from '../../scripts/actions-page'
import { actionsSchema } from '../../scripts/actions-schema'

test('docs/actions.md is current; "npm run docs" renews it', () => {
  expect(readFileSync(new URL('../../docs/actions.md', import.meta.url), 'utf8')).toBe(actionsPage())
})

test('every parameter of every action is described', () => {
  const parameters = Object.entries(actionsSchema().$defs!).flatMap(([name, schema]) =>
    parametersOf(schema, '').map((each) => ({ name, ...each })),
  )
  expect(parameters.length).toBeGreaterThan(200)
  expect(parameters.filter(({ schema }) => !schema.description).map(({ name, key }) => `${name} ${key}`)).toEqual([])
})
