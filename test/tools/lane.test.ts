import { expect, test } from 'vitest'
import { laneToolOf } from '../../src/renderer/tools/lane/state'
import { valueAt } from '../../src/shared/geometry/cubic'
import { laneById, lanesOf } from '../../src/shared/model/lanes'
import { testEditor } from '../support/test-editor'
import { map, road } from '../support/tiny-map'

const MAP = map(road('1'))

async function inMode(mode: any, text = MAP) {
  const t = await testEditor(text, 'lane')
  laneToolOf(t.editor).setState({ mode })
  return {
    ...t,
    lanes: () =>
      t.road('1').sections.map((section) => [
        section.s,
        ...lanesOf(section)
          .map(({ id }) => id)
          .sort(),
      ]),
  }
}

test('Add previews a lane at the nearest edge, and a click adds it', async () => {
  const t = await inMode('add')
  t.hover([50, -5])
  expect(t.tools.show().figures).toContainEqual(expect.objectContaining({ kind: 'area' }))
  expect(t.text()).toBe(MAP)
  await t.click([50, -5])
  expect(t.lanes()).toEqual([[0, -1, -2, 1]])
})

test('Remove takes the lane under the pointer', async () => {
  const t = await inMode('remove')
  await t.click([50, 2])
  expect(t.lanes()).toEqual([[0, -1]])
})

test('Sections splits at a typed s, and merges at a boundary', async () => {
  const t = await inMode('sections')
  t.hover([70, 1])
  await t.keys('3', '3', '.', '5', 'Enter')
  expect(t.lanes().map(([s]) => s)).toEqual([0, 33.5])
  await t.click([33.8, 1])
  expect(t.lanes()).toEqual([[0, -1, 1]])
})

test('a pocket opens where it is clicked, and runs to the end that its traffic drives to', async () => {
  const t = await inMode('pocket')
  await t.click([40, -3.2])
  const pocket = laneById(t.road('1').sections.at(-1)!, -2)!
  expect(t.lanes()[0]).toEqual([0, -1, 1])
  expect(valueAt(pocket.widths, 100)).toBeCloseTo(3.5, 6)
  expect(t.errors()).toEqual([])
})

test("Width drags a new point out of a lane's edge, and leaves the ends", async () => {
  const t = await inMode('width')
  await t.click([20, -2])
  await t.drag([50, -3.5], [50, -5])
  const { widths } = laneById(t.road('1').sections[0], -1)!
  expect([0, 50, 100].map((s) => Number(valueAt(widths, s).toFixed(6)))).toEqual([3.5, 5, 3.5])
})

test('a drag that ends on a refused value changes nothing', async () => {
  const t = await inMode('width')
  await t.click([20, -2])
  t.press([50, -3.5], [50, -5])
  await t.keys('-', '1')
  expect(t.tools.show().refusal).toMatch(/negative/)
  await t.keys('Enter')
  expect([t.text(), t.steps()]).toEqual([MAP, []])
})
