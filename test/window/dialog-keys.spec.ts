import { expect, test } from '../support/editor'
import { map, road } from '../support/tiny-map'

test.use({ viewport: { width: 1100, height: 650 } })

test('neither keys in a dialog nor the native menu reach the map behind it', async ({ page, openEditor }) => {
  // In place of the preload's menus. Electron hands a menu the keys whose default the page did not prevent.
  await page.addInitScript(() => {
    const unhandled = ((window as any).unhandled = [])
    addEventListener('keydown', (event) => setTimeout(() => event.defaultPrevented || unhandled.push(event.key)), true)
    const none = async () => []
    const ignore = () => {}
    ;(window as any).electronHost = {
      kind: 'electron',
      onFile: async (open) =>
        open({ ok: true, value: { id: '', name: 'a.xodr', bytes: await (window as any).bytes() } }),
      recentFiles: none,
      setCurrentFile: none,
      copies: { list: none, write: none, keep: none },
      settings: { readAll: async () => ({}), change: none },
      setTitle: ignore,
      onCloseRequest: ignore,
      setMenus: (_, run) => ((window as any).clickMenu = run),
    }
  })
  const text = map(road('1'), road('2', { at: [0, 30] }))
  await page.addInitScript((given) => ((window as any).bytes = () => new TextEncoder().encode(given)), text)
  const clickMenu = (id) => page.evaluate((given) => (window as any).clickMenu(given), id)
  const roads = page.getByRole('treeitem', { name: /road \d/i, includeHidden: true })
  await openEditor()
  await roads.last().click()
  await page.keyboard.press('Delete')
  await expect(roads).toHaveCount(1)
  await roads.first().click()
  await page.keyboard.press('F2')

  const field = page.getByRole('dialog').getByRole('textbox').first()
  await field.press('End')
  await page.keyboard.type('7')
  await clickMenu('undo')
  await expect(field).toHaveValue('1')
  await page.keyboard.press('Control+Shift+z')
  await expect(field).toHaveValue('17')
  for (const key of ['z', 'z', 'z', 'n', 's']) await page.keyboard.press(`Control+${key}`)
  await expect(field).toHaveValue('1')
  for (const id of ['undo', 'delete', 'close']) await clickMenu(id)
  await page.evaluate(() => (document.activeElement as HTMLElement).blur())
  await page.keyboard.press('Delete')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await page.evaluate(() => (window as any).unhandled.filter((key) => /^[zns]$/i.test(key)))).toEqual([])
  await expect(roads).toHaveCount(1)

  await clickMenu('undo')
  await expect(roads).toHaveCount(2)
})
