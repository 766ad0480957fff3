import { buildTemplate } from '../../src/shared/actions/templates/build'
import { textOf } from '../../src/shared/document/document'
import { roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { goAfter, save } from '../support/window'

test('a line becomes a spiral by its fields, and is written as the simplest shape on the way', async ({
  page,
  openEditor,
}) => {
  const text = textOf(buildTemplate('straight'))
  const file = await openEditor(text)
  const shape = async () => roadIn(await save(page, file), '1').geometries[0]!.shape
  const type = async (label: string, value: string) => {
    await page.getByLabel(label).fill(value)
    await page.keyboard.press('Enter')
  }
  await goAfter(page, text, '<geometry ')
  await page.getByLabel('Kind', { exact: true }).selectOption('spiral')
  await type('Start curvature', '0.002')
  expect(await shape()).toEqual({ kind: 'spiral', curvStart: 0.002, curvEnd: 0 })
  await type('End curvature', '0.002')
  expect(await shape()).toEqual({ kind: 'arc', curvature: 0.002 })
  await type('Start curvature', '0')
  expect(await shape()).toEqual({ kind: 'spiral', curvStart: 0, curvEnd: 0.002 })
})
