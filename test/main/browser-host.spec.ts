/** The browser host by itself, in Chromium: the real server's page, with the host in place of the editor's script. */
import { chmodSync, readFileSync } from 'node:fs'
import { build } from 'vite'
import { expect, test } from '../support/editor'

declare const host: any, bytes: any, text: any, picks: string[], open: any, stored: any

let script: string

test.beforeAll(async () => {
  const lib = { entry: 'src/renderer/host/index.ts', formats: ['iife' as const], name: 'built' }
  const [{ output }]: any = await build({ logLevel: 'silent', build: { lib, write: false } })
  script = `${output[0].code}; window.host = built.createHost()`
})

test.beforeEach(async ({ page }) => {
  await page.route('**/assets/*.js', (route) => route.fulfill({ body: script, contentType: 'text/javascript' }))
  await page.addInitScript(() =>
    Object.assign(window, {
      bytes: (content) => new TextEncoder().encode(content),
      text: (result) => new TextDecoder().decode(result.value.bytes),
      async open() {
        let arrived
        await host.onFile((file) => (arrived = file))
        await host.setCurrentFile(arrived.value.id)
        return text(arrived)
      },
    }),
  )
})

test('the served file arrives and saves in place, and a failed save says why', async ({
  page,
  openEditor,
  pageErrors,
}) => {
  const file = await openEditor('<old/>')
  expect(await page.evaluate(() => open())).toBe('<old/>')
  const save = (content) => page.evaluate((given) => host.save('x.xodr', () => bytes(given)), content)
  expect(await save('<new/>')).toMatchObject({ ok: true, value: { name: 'map.xodr', path: file } })
  chmodSync(file, 0o444)
  expect(await save('<newer/>')).toEqual({ ok: false, cancelled: false, message: `${file}: the file is read-only` })
  expect(readFileSync(file, 'utf8')).toBe('<new/>')
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('500')])
})

test('unsaved edits mark the title, and make the browser ask before leaving', async ({ page, openEditor }) => {
  await openEditor()
  await page.mouse.click(10, 10)
  await page.evaluate(() => host.setTitle('a.xodr', true))
  await expect(page).toHaveTitle('● a.xodr – Lanewright')
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })])
  expect(dialog.type()).toBe('beforeunload')
  await dialog.dismiss()
})

test('without pickers, a map is uploaded and downloaded, and the served one is left alone', async ({
  page,
  openEditor,
}) => {
  const file = await openEditor('<old/>')
  await page.evaluate(() => open())
  page.on('filechooser', (chooser) => chooser.setFiles({ name: 'b.xodr', mimeType: '', buffer: Buffer.from('B') }))
  const [download, picked] = await Promise.all([
    page.waitForEvent('download'),
    page.evaluate(async () => {
      const result = await host.pickMap()
      await host.setCurrentFile(result.value.id)
      await host.save(result.value.name, () => bytes('B2'))
      return text(result)
    }),
  ])
  expect([picked, download.suggestedFilename()]).toEqual(['B', 'b.xodr'])
  expect([readFileSync(await download.path(), 'utf8'), readFileSync(file, 'utf8')]).toEqual(['B2', '<old/>'])
  expect(await page.evaluate(async () => text(await host.openDropped(new File(['C'], 'c.xodr'))))).toBe('C')
})

test.describe('with pickers', () => {
  test.use({ filePickers: true })

  // The pickers' dialogs cannot be driven, so these give real handles into the browser's private file system.
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      async function pick() {
        if (!picks.length) throw new DOMException('Dismissed.', 'AbortError')
        return (await navigator.storage.getDirectory()).getFileHandle(picks.shift(), { create: true })
      }
      async function pickAndEmpty() {
        const handle = await pick()
        await (await handle.createWritable()).close()
        return handle
      }
      async function stored() {
        const files = {}
        for await (const [name, handle] of (await navigator.storage.getDirectory()) as any) {
          files[name] = await (await handle.getFile()).text()
        }
        return files
      }
      Object.assign(window, {
        picks: [],
        stored,
        showSaveFilePicker: pickAndEmpty,
        showOpenFilePicker: async () => [await pick()],
      })
    }),
  )

  test('Save As encodes for the chosen name, which is then current and recent', async ({ page, openEditor }) => {
    await openEditor()
    expect(await page.evaluate(() => host.pickMap())).toMatchObject({ ok: false, cancelled: true })
    await page.evaluate(() => (picks.push('b.xodrz'), host.save('a.xodr', bytes)))
    expect(await page.evaluate(() => stored())).toEqual({ 'b.xodrz': 'b.xodrz' })
    await page.evaluate(() => host.save('a.xodr', () => bytes('B2')))
    await page.evaluate(async () => (picks.push('b.xodrz'), host.setCurrentFile((await host.pickMap()).value.id)))
    await page.reload()
    const recent = await page.evaluate(() => host.recentFiles())
    expect(recent).toMatchObject([{ name: 'b.xodrz' }])
    expect(await page.evaluate(async (id) => text(await host.openRecent(id)), recent[0].id)).toBe('B2')
  })

  test('a failed or cancelled export leaves no older file empty', async ({ page, openEditor }) => {
    await openEditor()
    const exportTo = (...names) =>
      page.evaluate(async (given) => {
        picks.push(...given)
        const { message } = await host.exportFile('a.obj', bytes, [{ extension: 'mtl', encode: bytes }])
        return [await stored(), message]
      }, names)
    const both = { 't.obj': 't.obj', 't.mtl': 't.mtl' }
    expect(await exportTo('t.obj', 't.mtl')).toEqual([both, undefined])
    expect(await exportTo('t.obj')).toEqual([both, 't.obj was written, but not its t.mtl.'])
    for (const name of ['AbortError', 'Error']) {
      await page.evaluate(async (given) => {
        picks.splice(0, Infinity, 't.obj')
        await host.exportFile('t.obj', () => Promise.reject(new DOMException('Stopped.', given)))
      }, name)
      expect(await page.evaluate(() => stored())).toEqual(both)
    }
  })
})
