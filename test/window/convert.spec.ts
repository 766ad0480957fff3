import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '../support/editor'
import { map, road, swap } from '../support/tiny-map'
import { command, save } from '../support/window'

/** CARLA divides by an arc's curvature. */
const STRAIGHT_ARC = map(road('1', { segments: [[100, 0]] }))
const SUITED = swap(STRAIGHT_ARC, '<arc curvature="0"/>', '<line/>')

test('a map that is made for CARLA shows what would fail there, and is converted as one undo step', async ({
  page,
  openEditor,
}) => {
  const file = await openEditor(STRAIGHT_ARC)
  const [verdict, dialog] = [page.getByTestId('verdict'), page.getByRole('dialog')]
  await expect(verdict).toContainText('0 errors')
  await page.getByRole('button', { name: 'Made for…' }).click()
  await page.getByRole('menuitemcheckbox', { name: 'CARLA' }).click()
  await expect(verdict).toContainText('1 error')
  await expect(page.getByRole('tree', { name: 'Problems' })).toContainText('CARLA 0.9.16')

  await page.getByRole('button', { name: 'Made for CARLA' }).click()
  await page.getByRole('menuitem', { name: 'Convert…' }).click()
  await expect(dialog.getByLabel('For', { exact: true })).toHaveValue('carla')
  await dialog.getByLabel('Revision').selectOption('OpenDRIVE 1.6')
  await expect(dialog.getByRole('listitem')).toContainText(['revMinor 7 → 6', 'Road 1'])
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze()
  expect(violations.map(({ id }) => id)).toEqual([])

  await dialog.getByRole('button', { name: 'Apply to this map' }).click()
  await expect(verdict).toContainText('0 errors')
  expect(await save(page, file)).toBe(swap(SUITED, 'revMinor="7"', 'revMinor="6"'))
  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click()
  expect(await save(page, file)).toBe(STRAIGHT_ARC)
})

test('a map in UTF-16 is converted into a copy in UTF-8, and stays as it is', async ({ page, openEditor }, info) => {
  const source = join(info.outputPath(), 'wide.xodr')
  const bytes = Buffer.from(`\ufeff${swap(STRAIGHT_ARC, 'UTF-8', 'UTF-16')}`, 'utf16le')
  writeFileSync(source, bytes)
  const file = await openEditor(source)
  await expect(page.getByTestId('verdict')).toContainText('0 errors')
  await command(page, 'Convert…')
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('For', { exact: true }).selectOption('carla')
  await expect(dialog.getByRole('status')).toBeVisible()
  await expect(dialog.getByRole('button', { name: 'Apply to this map' })).toBeDisabled()

  const download = page.waitForEvent('download')
  await dialog.getByRole('button', { name: 'Save a copy…' }).click()
  expect((await download).suggestedFilename()).toBe('wide.carla.xodr')
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(SUITED)
  await expect(dialog).toBeHidden()
  expect(readFileSync(file)).toEqual(bytes)
})
