import { readFileSync } from 'node:fs'
import { expect, type Page } from '@playwright/test'
import { positionAt } from './position'

/** Runs a command from the palette. */
export async function command(page: Page, name: string) {
  await page.keyboard.press('Control+Shift+P')
  await page.keyboard.type(name)
  await page.keyboard.press('Enter')
}

/** Puts the XML pane's cursor after the first `text` in `source`, which is what the pane holds, by Go to Line. */
export async function goAfter(page: Page, source: string, text: string, from = 0) {
  const { line, column } = positionAt(source, source.indexOf(text, from) + text.length)
  if (!(await page.locator('.monaco-editor.focused').count()))
    await page.locator('.margin-view-overlays').first().click()
  await page.keyboard.press('Control+g')
  // A map with very long lines asks in a box of our own.
  const box = page.locator('.quick-input-box input:focus, [cmdk-input]:focus')
  await expect(box).toBeVisible()
  await page.keyboard.insertText(`${line}:${column}`)
  await page.keyboard.press('Enter')
  await expect(box).toBeHidden()
  await expect(page.locator('.monaco-editor.focused')).toBeVisible()
}

/** Saves, and returns the text on disk. */
export async function save(page: Page, file: string) {
  await page.keyboard.press('Control+s')
  // An open dialog hides the rest of the page from roles, which must not pass for a save.
  await expect(page.getByRole('img', { name: 'Unsaved changes', includeHidden: true })).toBeHidden()
  return readFileSync(file, 'utf8')
}

/** The colour on the screen at a pixel of the page, as six hexadecimal digits. */
export async function colourAt(page: Page, [x, y]: [number, number]) {
  const png = await page.screenshot({ clip: { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 } })
  const channels = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0)
      return Array.from(context.getImageData(0, 0, 1, 1).data.slice(0, 3))
    },
    [...png],
  )
  return Buffer.from(channels).toString('hex')
}

/** The groups of settings that the page's server holds. */
export async function storedSettings(page: Page) {
  return (await page.request.post(new URL('settings/readAll', page.url()).href, { data: '[]' })).json()
}

/** Drops a file on the window. */
export async function drop(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer()
      data.items.add(new File([text!], name!))
      return data
    },
    [name, text],
  )
  await page.dispatchEvent('main', 'drop', { dataTransfer })
}
