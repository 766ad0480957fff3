import { readFileSync } from 'node:fs'
import { expect, test } from '../support/editor'
import { map, road, swap } from '../support/tiny-map'

test.use({ viewport: { width: 1000, height: 600 } })

test('a selection is exported from the File menu, in local coordinates until the map has a place', async ({
  page,
  openEditor,
}) => {
  const text = map(road('1'), road('2', { at: [0, 50] }))
  const begin = async () => {
    await page.getByRole('button', { name: 'Menu', exact: true }).click()
    await page.getByRole('menuitem', { name: 'File' }).click()
    await page.getByRole('menuitem', { name: 'GeoJSON' }).click()
  }
  const button = page.getByRole('button', { name: 'Export…' })
  const exported = async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()])
    await expect(page.getByText('Exported map.geojson.')).toBeVisible()
    return JSON.parse(readFileSync(await download.path(), 'utf8')).features
  }

  await openEditor(text)
  await page.getByRole('treeitem', { name: /road 2/i }).click()
  await begin()
  await expect(page.getByRole('dialog')).toContainText('The map has no geoReference')
  await expect(button).toBeDisabled()
  await page.getByLabel("Use the map's own x and y").check()
  await page.getByRole('dialog').getByLabel('Roads').selectOption('The selection: 1 road')
  const features = await exported()
  expect(features.map(({ properties }: any) => `${properties.road} ${properties.lane}`)).toEqual(['2 1', '2 -1'])
  expect(features[0].geometry.coordinates[0]).toContainEqual([100, 53.5])

  await openEditor(swap(text, /(<header.*)\/>/, '$1><geoReference>+lat_0=49 +lon_0=8</geoReference></header>'))
  await expect(async () => {
    await page.locator('.viewport canvas').last().hover({ force: true })
    await expect(page.getByTestId('readout')).toContainText(/lat 49\.000\d+ lon 8\.000\d+/, { timeout: 1000 })
  }).toPass()
})

test('Lanelet2 is exported from the File menu', async ({ page, openEditor }) => {
  await openEditor(map(road('1')))
  await page.getByRole('button', { name: 'Menu', exact: true }).click()
  await page.getByRole('menuitem', { name: 'File' }).click()
  await page.getByRole('menuitem', { name: 'Lanelet2' }).click()
  const button = page.getByRole('button', { name: 'Export…' })
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()])
  expect(download.suggestedFilename()).toBe('map.osm')
  expect(readFileSync(await download.path(), 'utf8').match(/v="lanelet"/g)).toHaveLength(2)
})
