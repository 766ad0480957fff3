import { buildTemplate } from '../../src/shared/actions/templates/build'
import { crossSectionOf } from '../../src/shared/actions/records/cross-section'
import { textOf } from '../../src/shared/document/document'
import { errorsIn } from '../actions/authoring'
import { roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { map, road } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { save } from '../support/window'

const widths = (text: string, s: number) => crossSectionOf(roadIn(text, '1'), s).right.map(({ width }) => width)

test('lanes are added, tapered, shaped and removed with the mouse, one undo step each', async ({
  page,
  openEditor,
}) => {
  const before = map(road('1', { segments: [120] }))
  const file = await openEditor(before)
  const view = viewportOf(page)
  const mode = (name: string) => page.getByRole('region', { name: 'Lane tool' }).getByRole('button', { name }).click()
  const type = async (text: string) => {
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
  await view.drawn()
  await page.keyboard.press('7')
  await page.keyboard.press('l')

  await mode('Add')
  await view.hover([30, -3, 0])
  expect((await view.figures()).tool.map(({ kind }) => kind)).toContain('area')
  await view.click([30, -3, 0])
  expect(widths(await save(page, file), 30)).toEqual([3.5, 3.5])

  await mode('Drop')
  await view.drag([70, -5, 0], [90, -5, 0], { release: false })
  await type('25')
  await page.mouse.up()
  let text = await save(page, file)
  expect([70, 82.5, 96].map((s) => widths(text, s))).toEqual([[3.5, 3.5], [3.5, 1.75], [3.5]])

  await mode('Sections')
  await view.hover([95, 2, 0])
  expect((await view.figures()).refusal).toContain('a section must start there')
  await view.click([40, 2, 0])
  expect(roadIn(await save(page, file), '1').sections.map(({ s }) => s)).toEqual([0, 40, 95])
  await view.click([40.4, 2, 0])
  expect(roadIn(await save(page, file), '1').sections.map(({ s }) => s)).toEqual([0, 95])

  await mode('Width')
  await view.click([20, -5, 0])
  await view.drag([30, -7, 0], [30, -9, 0], { release: false })
  await type('5')
  await page.mouse.up()
  expect(widths(await save(page, file), 30)).toEqual([3.5, 5])
  await view.click([30, -8.5, 0])
  await type('4,25')
  expect(widths(await save(page, file), 30)).toEqual([3.5, 4.25])
  await page.keyboard.press('Delete')
  expect(widths(await save(page, file), 30)).toEqual([3.5, 3.5])

  await mode('Offset')
  await view.drag([120, 0, 0], [120, 3, 0], { release: false })
  await type('2')
  await page.mouse.up()
  expect(crossSectionOf(roadIn(await save(page, file), '1'), 120).offset).toBeCloseTo(2)

  await mode('Remove')
  await view.click({ road: '1', lane: -2, s: 20 })
  text = await save(page, file)
  expect(widths(text, 20)).toEqual([3.5])
  expect(await errorsIn(text)).toEqual([])

  await mode('Acceleration')
  await view.click({ road: '1', lane: -1, s: 60, across: 0.8 })
  text = await save(page, file)
  expect([10, 45, 61].map((s) => widths(text, s))).toEqual([[3.5, 3.5], [3.5, 1.75], [3.5]])

  for (let step = 0; step < 10; step++) await page.keyboard.press('Control+z')
  expect(await save(page, file)).toBe(before)
})

test('a turning pocket and the inspector keep a junction whole, and a road becomes a preset', async ({
  page,
  openEditor,
}) => {
  const file = await openEditor(textOf(buildTemplate('t-junction')))
  const view = viewportOf(page)
  const inspector = page.getByRole('region', { name: 'Inspector' })
  const arm = (lane: number, s: number, across?: number) => ({ road: '1', lane, s, across })
  await view.frame([arm(-1, 0), arm(-1, 80)])
  await page.keyboard.press('7')
  await page.keyboard.press('l')
  await page.getByRole('button', { name: 'Pocket' }).click()
  await view.hover(arm(-1, 40, 0.2))
  await page.keyboard.type('50')
  await page.keyboard.press('Enter')
  let text = await save(page, file)
  expect(widths(text, 79).length).toBe(widths(text, 29).length + 1)
  expect(roadIn(text, '1').sections[1]!.s).toBeCloseTo(roadIn(text, '1').length - 50)

  await inspector.getByLabel('Save as preset').fill('Wide')
  await page.keyboard.press('Enter')
  await inspector.getByLabel('Preset', { exact: true }).selectOption('Motorway')
  expect(widths(await save(page, file), 10)).toEqual([1.5, 3.75, 3.75, 2.5])
  await inspector.getByLabel('Preset', { exact: true }).selectOption('Wide')
  expect(widths(await save(page, file), 10)).toEqual(widths(text, 40))
  await inspector.getByRole('button', { name: 'Remove the preset Wide' }).click()
  await expect(inspector.getByRole('option', { name: 'Wide' })).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+z')

  await page.getByRole('button', { name: 'Width', exact: true }).click()
  await view.click(arm(-2, 70))
  await inspector.getByLabel('Mark', { exact: true }).selectOption('solid solid')
  await inspector.getByLabel('Speed limit').fill('30')
  await page.keyboard.press('Enter')
  await view.click(arm(-1, 70))
  await inspector.getByLabel('Lane type').selectOption('median')
  text = await save(page, file)
  expect(crossSectionOf(roadIn(text, '1'), 70).right.slice(0, 2)).toMatchObject([
    { type: 'median' },
    { mark: { type: 'solid solid' } },
  ])
  expect(text).toContain('max="30" unit="km/h"')
  expect(await errorsIn(text)).toEqual([])
})
