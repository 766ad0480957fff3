import { readFileSync, writeFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from '../support/editor'
import { map, road, swap } from '../support/tiny-map'
import { command, goAfter, save } from '../support/window'

const NAME = 'abcdefghijklmnopqrstuvwxyz'
const MAP = swap(map(road('1'), road('2', { at: [0, 50] })), 'id="1"', `id="1" name="${NAME}"`)
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const question = (page: Page) => page.getByRole('dialog')

async function fromMenu(page: Page, menu: string, item: string) {
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: menu }).click()
  await page.locator('[role^=menuitem]', { hasText: item }).click()
}

const escapeFrom = (role: 'dialog' | 'menu') => async (page: Page) => {
  await expect(page.getByRole(role)).toBeVisible()
  await page.keyboard.press('Escape')
}
const [leaveDialog, leaveMenu] = [escapeFrom('dialog'), escapeFrom('menu')]

const DETOURS: Record<string, (page: Page) => Promise<unknown>> = {
  'a dialog, by Esc': (page) => command(page, 'Rules and Tol').then(() => leaveDialog(page)),
  'a dialog, by its button': (page) => command(page, 'New').then(() => button(page, 'Cancel').click()),
  'a dialog, by a click beside it': async (page) => {
    await command(page, 'New')
    await expect(button(page, 'Cancel')).toBeVisible()
    await page.mouse.click(5, 500)
  },
  'a dialog from a menu': (page) => fromMenu(page, 'File', 'New').then(() => leaveDialog(page)),
  'a question': (page) => command(page, 'Close Map').then(() => button(page, 'Cancel').click()),
  'the palette': (page) => page.keyboard.press('F1').then(() => leaveDialog(page)),
  'a list from a menu': (page) => fromMenu(page, 'Go', 'Go to…').then(() => leaveDialog(page)),
  'a list from the toolbar': (page) =>
    page
      .locator('.toolbar .search')
      .click()
      .then(() => leaveDialog(page)),
  'a menu, by Esc': (page) =>
    button(page, 'Overlays')
      .click()
      .then(() => leaveMenu(page)),
  "a menu's item": (page) => fromMenu(page, 'View', 'Hints in the XML'),
  'a button of the toolbar': (page) => button(page, 'Frame All').click(),
}

test('the XML pane has the very next key after a dialog, a menu or a list', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  await goAfter(page, MAP, NAME)
  // On a busy machine input overtakes timers, so none of this may wait for one.
  await page.evaluate(() => {
    const later = setTimeout
    Object.assign(window, { setTimeout: (task: () => void, ms = 0) => later(task, ms || 500) })
  })
  let name = NAME
  for (const [title, detour] of Object.entries(DETOURS))
    await test.step(title, async () => {
      await page.keyboard.type('!')
      await detour(page)
      await page.keyboard.type('?')
      for (let i = 0; i < 3; i++) await page.keyboard.press('Backspace')
      expect(await save(page, file)).toBe(MAP.replace(NAME, (name = name.slice(0, -1))))
    })
})

test('what the XML cursor has selected is not deleted by a key that strays', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  await goAfter(page, MAP, NAME)
  await expect(page.getByRole('treeitem', { selected: true })).toContainText(NAME)
  await page.locator('footer').click()
  await page.keyboard.press('Backspace')
  await page.keyboard.type('!')
  expect(await save(page, file)).toBe(MAP.replace(NAME, `${NAME}!`))

  await page.getByRole('application', { name: 'Map' }).focus()
  await page.keyboard.press('Backspace')
  expect(await save(page, file)).not.toContain(NAME)
})

test('a menu that the keyboard opened gives the focus back to its button', async ({ page, openEditor }) => {
  await openEditor(MAP)
  await goAfter(page, MAP, NAME)
  await button(page, 'Overlays').press('Enter')
  await leaveMenu(page)
  await expect(button(page, 'Overlays')).toBeFocused()
})

test('a question that appears while someone types takes none of their keys', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  await goAfter(page, MAP, NAME)
  let typed = ''
  const type = (text: string) => ((typed += text), page.keyboard.type(text, { delay: 30 }))
  const typeThrough = async (title: string) => {
    await expect(async () => {
      await type(' a')
      await expect(question(page)).toContainText(title, { timeout: 50 })
    }).toPass({ intervals: [0], timeout: 30_000 })
    await type(' b c')
    await expect(question(page)).toContainText(title)
  }

  await type('!')
  writeFileSync(file, `${MAP}<!--theirs-->`)
  await typeThrough('has changed on disk')
  // Saving neither waits for that answer, nor stops the typing with its own question.
  await page.keyboard.press('Control+s')
  await typeThrough('Overwrite the changes')
  expect(readFileSync(file, 'utf8')).toContain('theirs')

  await page.keyboard.press('F6')
  await expect(button(page, 'Save As…')).toBeFocused()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(MAP.replace(NAME, NAME + typed))
  await type('!')
  expect(await save(page, file)).toBe(MAP.replace(NAME, NAME + typed))
})

test('a question about the disk goes once it no longer applies', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  await goAfter(page, MAP, NAME)
  await page.keyboard.type('!')
  await page.getByLabel('Filter problems').click()
  writeFileSync(file, `${MAP}<!--theirs-->`)
  await expect(question(page)).toContainText('has changed on disk')
  await expect(page.getByLabel('Filter problems')).toBeFocused()
  await command(page, 'Reload from Disk')
  await expect(question(page)).toBeHidden()
})
