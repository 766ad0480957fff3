// With `follow`, an edit is refused for the errors that it brings, and for no others.
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { addedErrors } from '../../src/shared/actions/new-errors'
import { blankMap } from '../../src/shared/actions/templates/blank'
import { textOf, type MapDocument } from '../../src/shared/document/document'
import { checked } from '../support/findings'

const errors = async (doc: MapDocument) =>
  (await checked(textOf(doc))).findings.filter(({ severity }) => severity === 'error').map(({ rule }) => rule)
const set = (id: string, path: string, values: object) => ({
  action: 'set-attributes',
  in: { element: 'road', id },
  path,
  values,
})
const road = (id: string, x: number, from?: string) => ({
  action: 'add-road',
  id,
  lanes: { left: 2, right: 2 },
  ...(from
    ? { from: { road: from, end: 'end' }, points: [[x, 0]] }
    : {
        points: [
          [0, 0],
          [x, 0],
        ],
      }),
})
const chain = applyActions(blankMap('', 7), [road('1', 100), road('2', 200, '1'), road('3', 300, '2')])
const width = (id: string, a: number) => set(id, 'lanes/laneSection/right/lane[1]/width', { a })

test('an error that goes in one place does not excuse one of the same rule in another', async () => {
  const before = applyActions(chain, [width('1', 4.5)])
  const after = applyActions(before, [width('1', 3.5), width('3', 4.5)])
  expect([await errors(before), await errors(after)]).toEqual([['lane-gap'], ['lane-gap']])
  expect(addedErrors(before, after).map(({ roads }) => roads.toSorted())).toEqual([['2', '3']])
})

test('a link that is wrong already may come to break other rules', async () => {
  const before = applyActions(chain, [
    set('2', 'lanes/laneSection/right/lane[1]/link/successor', { id: 2 }),
    { action: 'remove-element', in: { element: 'road', id: '3' }, path: 'lanes/laneSection/right/lane[1]/link' },
  ])
  // Without the lane that it faces, the link is judged as it is stated.
  const after = applyActions(before, [
    { action: 'remove-element', in: { element: 'road', id: '3' }, path: 'lanes/laneSection/right/lane[1]' },
  ])
  expect(await errors(before)).toEqual(['lane-link-wrong'])
  expect((await errors(after)).sort()).toEqual(['lane-gap', 'lane-link-opposed'])
  expect(addedErrors(before, after)).toEqual([])
})

test.each([
  { action: 'split-road', road: '2', s: 50 },
  { action: 'reverse-road', road: '2' },
  { action: 'rename-road', road: '2', id: '7' },
  { action: 'merge-roads', road: '1', with: '2' },
])('an old error does not look new after $action', async (call) => {
  const before = applyActions(chain, [
    width('3', 4.5),
    set('2', 'lanes/laneSection/left/lane[0]/link/successor', { id: 9 }),
  ])
  const after = applyActions(before, [{ ...call, follow: true }])
  expect((await errors(before)).length).toBeGreaterThan(1)
  expect(await errors(after)).toHaveLength((await errors(before)).length)
})
