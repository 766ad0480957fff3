import { expect, test } from 'vitest'
import { PALETTE } from '../../src/shared/actions/furniture/palette'
import { textOf } from '../../src/shared/document/document'
import { validate } from '../../src/shared/rules/schema/validate'
import { edited, roadIn } from '../support/edited'
import { mapOfRevision, road } from '../support/tiny-map'
import { errorsIn, town } from './authoring'

const TOWN = textOf(town())

test.each([4, 5, 6, 7, 8, 9])('all that can be placed is valid in 1.%i', async (revision) => {
  const text = edited(
    mapOfRevision(revision, road('1')),
    { action: 'add-tapered-lane', road: '1', lane: -2, from: 40 },
    ...Object.keys(PALETTE).map((item, i) => ({ action: 'place', item, road: '1', s: 4 * i })),
    { action: 'add-crosswalk', road: '1', s: 20 },
    { action: 'add-stop-line', road: '1', s: 90 },
    { action: 'add-guard-rail', road: '1' },
  )
  expect(validate(roadIn(text, '1').node, revision)).toEqual([])
  expect(await errorsIn(text)).toEqual([])
})

test('a sign faces the traffic beside it, and keeps its height above the ground when moved', () => {
  const text = edited(TOWN, { action: 'place', item: 'stop', id: '9', road: '2', s: 5, t: 4 })
  expect(text).toMatch(/name="Stop" s="5" t="4" orientation="-".* zOffset="2.12"/)
  expect(edited(text, { action: 'move-item', element: 'signal', id: '9', s: 8, t: 7 })).toMatch(
    /name="Stop" s="8" t="7".* zOffset="2"/,
  )
  const only = (lanes: number[]) => edited(text, { action: 'set-validity', element: 'signal', id: '9', lanes })
  expect(only([2, 1])).toContain('<validity fromLane="1" toLane="2"/>')
  expect(() => only([-1])).toThrow('faces away')
  expect(() => only([3])).toThrow('no lane 3')
})

test('a controller goes with its last light, and the junction forgets it', () => {
  expect(TOWN.match(/<controller id="1"/g)).toHaveLength(2)
  expect(edited(TOWN, { action: 'delete-item', element: 'signal', id: '1' })).not.toContain('<controller')
  expect(edited(TOWN, { action: 'group-signals', id: '2', signals: ['1'] }).match(/<controller id="\d"/g)).toEqual([
    '<controller id="2"',
  ])
  expect(() => edited(TOWN, { action: 'group-signals', signals: ['2'] })).toThrow('never changes')
})
