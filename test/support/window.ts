import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'

/** Runs a command from the palette. */
export async function command(page: Page, name: string) {
  await page.keyboard.press('Control+Shift+P')
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

/** Puts the XML pane's cursor after the first `text` in `source`, which is what the pane holds, by Go to Line. */
export async function goAfter(page: Page, source: string, text: string, from = 0) {
  const lines = source.slice(0, source.indexOf(text, from) + text.length).split('\n')
  if (!(await page.locator('.monaco-editor.focused').count()))
    await page.locator('.margin-view-overlays').first().click()
  await page.keyboard.press('Control+g')
  // A map with very long lines asks in a box of our own.
  const box = page.locator('.quick-input-box input:focus, [cmdk-input]:focus')
  await expect(box).toBeVisible()
  await page.keyboard.insertText(`${lines.length}:${lines.at(-1)!.length + 1}`)
  await page.keyboard.press('Enter')
  await expect(box).toBeHidden()
  await expect(page.locator('.monaco-editor.focused')).toBeVisible()
}

/** Saves, and returns the text on disk. */
export async function save(page: Page, file: string) {
  await page.keyboard.press('Control+s')
  await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeHidden()
  return readFileSync(file, 'utf8')
}
