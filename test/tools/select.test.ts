import { expect, test } from 'vitest'
import { laneById } from '../../src/shared/model/lanes'
import { changedLines } from '../support/edited'
import { testEditor } from '../support/test-editor'
import { map, road } from '../support/tiny-map'

const MAP = map(road('1'), road('2', { at: [0, 30] }))
const LANE = 'lanes/laneSection/right/lane'

test('a click selects a lane, Shift adds and takes away, and Esc clears', async () => {
  const t = await testEditor(MAP)
  await t.click([20, -2])
  await t.click([20, 28], { shift: true })
  expect(t.selection()).toEqual([`road 1 ${LANE}`, `road 2 ${LANE}`])
  await t.click([60, -2], { shift: true })
  expect(t.selection()).toEqual([`road 2 ${LANE}`])
  await t.keys('Escape')
  expect(t.selection()).toEqual([])
})

test('clicking again goes through what lies under the pointer, but not through hidden roads', async () => {
  const t = await testEditor(map(road('1'), road('2', { at: [18, -50, Math.PI / 2] })))
  const seen = []
  for (let i = 0; i < 3; i++) seen.push(await t.click([20, -2]).then(() => t.selection()[0].split(' ')[1]))
  expect(seen).toEqual(['1', '2', '1'])
  t.view.hidden.setState({ keys: new Set([t.editor.selection[0].key]) })
  await t.click([20, -2])
  await t.click([20, -2])
  expect(t.selection()).toEqual([`road 2 ${LANE}`])
})

test('a box selects the roads that it touches', async () => {
  const t = await testEditor(MAP)
  await t.drag([40, 20], [60, 40], { shift: true })
  expect(t.selection()).toEqual(['road 2'])
  await t.drag([40, 10], [60, -10], { shift: true, ctrl: true })
  expect(t.selection()).toEqual(['road 2', 'road 1'])
})

test("dragging a lane's edge changes one tag, in one undo step", async () => {
  const t = await testEditor(MAP)
  await t.click([20, -2])
  t.press([20, -3.5], [20, -6])
  t.hover([23, -4.52])
  t.tools.end('finish')
  expect(changedLines(MAP, t.text())).toEqual([expect.stringContaining('a="3.5"'), expect.stringContaining('a="4.5"')])
  expect(t.steps()).toEqual(['Change lane width'])
  t.editor.edits.undo()
  expect(t.text()).toBe(MAP)
})

test('a typed number overrides the pointer', async () => {
  const t = await testEditor(MAP)
  await t.click([20, -2])
  t.press([20, -3.5], [20, -6])
  await t.keys('4', ',', '2', '9', 'Backspace', '5')
  t.hover([20, -9])
  await t.keys('Enter')
  expect(laneById(t.road('1').sections[0], -1)!.widths[0].a).toBe(4.25)
})

test.each([
  ['Esc', (t) => t.keys('Escape')],
  ['another tool', (t) => t.view.chooseTool('measure')],
  ['Undo', (t) => (t.editor.edits.undo(), t.hover([20, -7]), t.tools.end('finish'))],
])('a drag that %s ends leaves no trace', async (_, end) => {
  const t = await testEditor(MAP)
  await t.click([20, -2])
  t.press([20, -3.5], [20, -6])
  expect(t.text()).not.toBe(MAP)
  await end(t)
  expect([t.text(), t.steps(), t.tools.dragging]).toEqual([MAP, [], false])
})

test('whole roads are moved by their handle', async () => {
  const t = await testEditor(MAP)
  await t.drag([40, 10], [60, -10], { shift: true })
  await t.drag([50, 0], [50, -20])
  expect(t.road('1').geometries[0]).toMatchObject({ x: 0, y: -20, hdg: 0 })
  expect(t.road('2').geometries[0]).toMatchObject({ x: 0, y: 30 })
})

test('Measure snaps to the corners of a lane, writes nothing, and Esc leads back to Select', async () => {
  const t = await testEditor(MAP, 'measure')
  await t.click([0.2, -3.3])
  await t.click([99.7, -3.4])
  expect(t.labels()).toEqual(['100.00 m'])
  await t.keys('Escape', 'Escape')
  expect([t.text(), t.tools.tool.id]).toEqual([MAP, 'select'])
})
