import { expect, test } from 'vitest'
import { testEditor } from '../support/test-editor'
import { map, road } from '../support/tiny-map'

const MAP = map(road('1'))

test('a road is drawn by clicks, and nothing is written until it is finished', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([0, 40])
  await t.click([30, 70])
  await t.keys('Backspace')
  await t.click([80, 40])
  expect(t.text()).toBe(MAP)
  await t.keys('Enter')
  expect(t.road('2').geometries).toMatchObject([{ x: 0, y: 40, hdg: 0, length: 80 }])
  expect([t.steps(), t.selection(), t.errors()]).toEqual([['Draw road'], ['road 2'], []])
})

test('a length and a heading can be typed', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([0, 40])
  t.hover([10, 43])
  await t.keys('2', '5', 'Tab', '9', '0', 'Enter', 'Enter')
  expect(t.road('2').length).toBeCloseTo(25, 9)
  expect(t.road('2').geometries[0].hdg).toBeCloseTo(Math.PI / 2, 9)
})

test('a road that starts on a free end is linked to it from both sides', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([100, 0])
  await t.click([150, 0])
  await t.keys('Enter')
  expect(t.road('1').links.end).toMatchObject({ elementId: '2', contactPoint: 'start' })
  expect(t.road('2').links.start).toMatchObject({ elementId: '1', contactPoint: 'end' })
  expect(t.errors()).toEqual([])
})

test('a road across another makes a junction, in the same undo step', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([50, -60])
  await t.click([50, 60])
  await t.keys('Enter')
  expect([t.ids('junction').length, t.steps(), t.errors()]).toEqual([1, ['Draw road'], []])
  t.editor.edits.undo()
  expect(t.text()).toBe(MAP)
})

test('Esc drops the drawing', async () => {
  const t = await testEditor(MAP, 'road')
  await t.click([0, 40])
  await t.click([80, 40])
  await t.keys('Escape', 'Enter')
  expect([t.text(), t.tools.tool.id]).toEqual([MAP, 'road'])
})

test("a road's end is dragged by its handle", async () => {
  const t = await testEditor(MAP, 'road')
  t.hover([60, -2])
  await t.drag([100, 0], [130, 0])
  expect(t.road('1').length).toBeCloseTo(130, 6)
  expect(t.steps()).toEqual(['Move point'])
})
