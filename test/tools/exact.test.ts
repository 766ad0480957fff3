import { expect, test } from 'vitest'
import { roadToolOf } from '../../src/renderer/tools/road/state'
import { valueAt } from '../../src/shared/geometry/cubic'
import { lanesOf } from '../../src/shared/model/lanes'
import { edited } from '../support/edited'
import { testEditor } from '../support/test-editor'
import { map, road } from '../support/tiny-map'

const MAP = map(road('1'))

test('a road that is finished on its own start is a circuit', async () => {
  const t = await testEditor(MAP, 'road')
  for (const point of [
    [0, 20],
    [100, 20],
    [100, 80],
    [0, 80],
  ])
    await t.click(point as any)
  t.hover([0.5, 20.5])
  expect(t.labels()).toContain('Close the circuit')
  await t.click([0.5, 20.5])
  expect(t.road('2').links.end).toMatchObject({ elementId: '2', contactPoint: 'start' })
  expect([t.steps(), t.ids('junction'), t.errors()]).toEqual([['Draw road'], [], []])
})

test('a free end that is dropped on a road makes a T-junction, in one undo step', async () => {
  const text = map(road('1'), road('2', { at: [50, 80, -Math.PI / 2], segments: [50] }))
  const t = await testEditor(text, 'road')
  t.hover([51, 60])
  t.press([50, 30], [50, 2])
  expect([t.labels(), t.ids('junction')]).toEqual([['Junction with road 1'], []])
  t.tools.end('finish')
  await t.editor.analysis.update()
  expect(t.road('2').links.end).toMatchObject({ elementType: 'junction' })
  expect([t.ids('junction').length, t.steps(), t.errors()]).toEqual([1, ['Move point'], []])
  t.editor.edits.undo()
  expect(t.text()).toBe(text)
})

test('Undo takes back the points of a drawing, and leaves the map alone', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([0, 40])
  await t.click([80, 40])
  await t.click([80, 80])
  t.view.clicks!.takeBack()
  expect(t.view.clicks!.exist()).toBe(true)
  await t.keys('Enter')
  expect([t.road('2').length, t.view.clicks!.exist()]).toEqual([80, false])
})

test.each([[[]], [[[50, 0]]]])('Height lifts a road between two free ends, through %j', async (points) => {
  const t = await testEditor(
    map(road('1', { at: [-40, 0], segments: [40] }), road('2', { at: [100, 0], segments: [40] })),
    'road',
  )
  roadToolOf(t.editor).setState({ junctions: false, height: 6 })
  for (const point of [[0, 0], ...points, [100, 0]]) await t.click(point as any)
  expect([0, 50, 100].map((s) => valueAt(t.road('3').elevation, s))).toEqual([0, 6, 0].map((z) => expect.closeTo(z, 6)))
  expect(t.errors()).toEqual([])
})

test('a road that branches off a street gets its pavements', async () => {
  const street = edited(map(), {
    action: 'add-road',
    id: '1',
    points: [
      [0, 0],
      [100, 0],
    ],
    crossSection: 'urban',
  })
  const t = await testEditor(street, 'road')
  await t.click([50, 70])
  await t.click([50, 1])
  await t.keys('Enter')
  expect(lanesOf(t.road('2').sections[0]).map(({ type }) => type)).toEqual([
    'sidewalk',
    'driving',
    'driving',
    'sidewalk',
  ])
  expect([t.ids('junction').length, t.errors()]).toEqual([1, []])
})
