import { valueAt } from '../../src/shared/geometry/cubic'
import { roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { map, road } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { save } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

test('the plots follow the pointer, select records, and raise a hill', async ({ page, openEditor }) => {
  const file = await openEditor(map(road('1', { segments: [50, [50, 0.01]] })))
  const viewport = viewportOf(page)
  const plot = (name: string) => page.getByRole('figure', { name, exact: true })
  await viewport.click({ road: '1', lane: -1, s: 20 })
  await page.getByRole('tab', { name: 'Profile' }).click()
  await viewport.hover({ road: '1', lane: -1, s: 75 })
  await expect(plot('Curvature').locator('figcaption')).toContainText('0.01')

  const { width } = (await plot('Curvature').boundingBox())!
  await plot('Curvature')
    .locator('svg')
    .click({ position: { x: width - 30, y: 15 } })
  expect(await viewport.selection()).toEqual(['road 1 planView/geometry[1]'])

  await plot('Elevation').locator('svg').dblclick()
  await expect(plot('Elevation').getByRole('slider')).toHaveCount(3)
  const grip = plot('Elevation').getByRole('slider').nth(1)
  const box = (await grip.boundingBox())!
  const before = Number(await grip.getAttribute('aria-valuenow'))
  await grip.hover()
  await page.mouse.down()
  await page.mouse.move(box.x + box.width / 2, box.y - 10, { steps: 3 })
  await page.mouse.up()
  await expect.poll(async () => Number(await grip.getAttribute('aria-valuenow'))).toBeGreaterThan(before + 1)
  await page.getByLabel('Height', { exact: true }).click()
  await page.keyboard.type('5\n')
  const { elevation } = roadIn(await save(page, file), '1')
  expect([0, elevation[1]!.s, 100].map((s) => valueAt(elevation, s))).toEqual(
    [0, 5, 0].map((z) => expect.closeTo(z, 6)),
  )

  await page.getByRole('tab', { name: 'Cross-section' }).click()
  await page.getByRole('button', { name: 'Lane 1: driving, 3.50 m' }).locator('polygon').click()
  expect(await viewport.selection()).toEqual(['road 1 lanes/laneSection/left/lane'])
})
