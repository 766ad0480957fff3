import { readFileSync } from 'node:fs'
import { roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { connection, junction, lane, map, road, swap } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { command, goAfter, save } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

test('repairs are replayed on an export in another order, with what is refused and skipped listed', async ({
  page,
  openEditor,
}) => {
  const having = (into: string[], ...widths: number[]) =>
    map(
      ...widths.map((width, i) => road(String(i + 1), { at: [0, 20 * i], lanes: [lane(-1, { width })] })),
      junction('9', ...into.map((id, i) => connection(String(i), '1', `${id} start`))),
    )
  const text = having(['10', '11', '12'], 3.5, 3.5)
  await openEditor(text)
  for (const id of ['1', '2']) {
    await goAfter(page, text, 'a="3.5', text.indexOf(`<road id="${id}"`))
    await page.keyboard.type('5')
  }
  await goAfter(page, text, '<connection id="2')
  await page.getByRole('button', { name: 'Delete this connection' }).click()
  const download = page.waitForEvent('download')
  await command(page, 'Save Edits as Actions')
  const buffer = readFileSync(await (await download).path())

  const next = having(['12', '10', '11'], 3.55, 3)
  const file = await openEditor(next)
  await expect(page.getByTestId('verdict')).toContainText('error')
  const chooser = page.waitForEvent('filechooser')
  await command(page, 'Replay Actions')
  await (await chooser).setFiles({ name: 'a.json', mimeType: 'application/json', buffer })
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText('has a="3", but had a="3.5"')
  await expect(dialog).toContainText('is skipped: set-attributes in road 1 is already done.')
  await dialog.getByRole('button', { name: 'Replay the other 1' }).click()
  expect(await save(page, file)).toBe(swap(next, /\s*<connection [^>]*"12"[^>]*>/, ''))
})

test('Paste in Place puts a tile beside its neighbour, from another projection', async ({
  page,
  context,
  openEditor,
}) => {
  const at = (easting: number) =>
    swap(
      map(road('1')),
      '"7"/>',
      `"7"><geoReference>+proj=tmerc +lon_0=9 +x_0=${easting} +datum=WGS84</geoReference></header>`,
    )
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  const file = await openEditor(at(500))
  await viewportOf(page).frame([{ road: '1', lane: -1, s: 50 }], 60)
  await page.evaluate((xml) => navigator.clipboard.writeText(xml), at(400))
  await command(page, 'Paste in Place')
  await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeVisible()
  expect(roadIn(await save(page, file), '2').geometries[0]!.x).toBeCloseTo(100, 4)
})
