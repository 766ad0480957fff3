// tsconfig.json includes this file, so `tsc` fails if one of the wrong calls ever compiles.
import { expect, test } from 'vitest'
import { readCall } from '../../src/shared/actions/apply'
import type { ActionCall } from '../../src/shared/finding'

const RIGHT: ActionCall[] = [
  { action: 'move-road', roads: ['1', 2], dx: 5, follow: true },
  { action: 'remove-element', in: { element: 'road', id: '1' } },
  { action: 'sort-top-level', expect: {} },
]

const WRONG: ActionCall[] = [
  // @ts-expect-error: there is no such action.
  { action: 'move-rod', roads: ['1'] },
  // @ts-expect-error: a misspelt key.
  { action: 'move-road', roads: ['1'], dX: 5 },
  // @ts-expect-error: another action's key.
  { action: 'move-road', roads: ['1'], angle: 1 },
  // @ts-expect-error: a misspelt key further in.
  { action: 'remove-element', in: { element: 'road', ID: '1' } },
  // @ts-expect-error: a key for an action that has none.
  { action: 'sort-top-level', road: '1' },
  // @ts-expect-error: a missing key.
  { action: 'unlink-road', road: '1' },
  // @ts-expect-error: a word that is not on offer.
  { action: 'unlink-road', road: '1', end: 'middle' },
]

test.each(RIGHT)('a call that compiles fits its schema: %j', (call) => {
  expect(readCall(call).action.name).toBe(call.action)
})

test.each(WRONG)('a call that does not compile is refused as JSON too: %j', (call) => {
  expect(() => readCall(call)).toThrow(/There is no|missing|must be/)
})
