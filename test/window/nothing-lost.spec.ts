import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/editor'
import { serveEditor } from '../support/serve'
import { map, road, swap } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { drop, command } from '../support/window'

test.use({ viewport: { width: 1100, height: 650 } })

const MAP = map(road('1'), road('2', { at: [0, 30] }))

const xml = (page) => page.locator('.xml-pane .view-lines')
const button = (page, name) => page.getByRole('button', { name, exact: true })
const answer = (page, name) => button(page.getByRole('dialog'), name).click()
const offer = (page) => page.getByRole('region', { name: 'Unsaved work' })
const notice = (page, text) => page.locator('.notice', { hasText: text })

async function append(page, text) {
  await xml(page).waitFor()
  await page.locator('.xml-editor').click()
  await page.keyboard.press('Control+End')
  await page.keyboard.insertText(text)
}

test('a failed open or save says why once, and the file and the edits stay', async ({
  page,
  openEditor,
  pageErrors,
}) => {
  const latin = swap(MAP, 'UTF-8', 'ISO-8859-2')
  const file = await openEditor(latin)
  await append(page, '<!--道-->')
  await drop(page, 'page.xodr', '<html></html>')
  await expect(page.getByRole('alert').filter({ hasText: /\S/ })).toHaveText([
    /page\.xodr cannot be opened.*not an OpenDRIVE file/,
  ])
  await expect(page).toHaveTitle('● map.xodr – Lanewright')

  await page.keyboard.press('Control+z')
  await append(page, '<!--mine-->')
  chmodSync(file, 0o444)
  await page.keyboard.press('Control+s')
  await expect(notice(page, 'is read-only')).toContainText(`Not saved. ${file}`)
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining('500')])
  expect(readFileSync(file, 'utf8')).toBe(latin)
  await expect(page).toHaveTitle('● map.xodr – Lanewright')

  chmodSync(file, 0o644)
  await page.keyboard.press('Control+s')
  await expect(page).toHaveTitle('map.xodr – Lanewright')
  expect(readFileSync(file, 'utf8')).toBe(`${latin}<!--mine-->`)
  await expect(notice(page, 'Not saved')).toHaveCount(0)
})

test('a change on disk reloads, or asks, and is never saved over unasked', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  await page.getByRole('treeitem', { name: /road 2/i }).click()
  const view = viewportOf(page)
  await view.frame([{ road: '2', lane: -1, s: 20 }])
  const camera = await view.camera()
  const theirs = map(road('0', { at: [0, -30] }), road('1'), road('2', { at: [0, 30] }))
  writeFileSync(file, theirs)
  await expect(page.getByRole('treeitem', { name: /road 0/i })).toBeVisible()
  await expect(page.getByRole('treeitem', { selected: true })).toContainText(/road 2/i)
  expect(await view.camera()).toEqual(camera)
  await expect(page).toHaveTitle('map.xodr – Lanewright')

  await append(page, '<!--mine-->')
  writeFileSync(file, `${theirs}<!--second-->`)
  await answer(page, 'Load the file')
  await expect(xml(page)).toContainText('second')
  await page.keyboard.press('Control+z')
  await expect(xml(page)).toContainText('mine')

  writeFileSync(file, `${theirs}<!--the third-->`)
  await answer(page, 'Keep my version')
  await command(page, 'Reload from Disk')
  await expect(xml(page)).toContainText('the third')
  await expect(page).toHaveTitle('map.xodr – Lanewright')
  await page.keyboard.press('Control+z')
  await expect(xml(page)).toContainText('mine')

  writeFileSync(file, `${theirs}<!--the third, again-->`)
  await answer(page, 'Keep my version')
  await page.keyboard.press('Control+s')
  await answer(page, 'Cancel')
  expect(readFileSync(file, 'utf8')).toContain('the third')
  await page.keyboard.press('Control+s')
  await answer(page, 'Overwrite')
  await expect(page).toHaveTitle('map.xodr – Lanewright')
  expect(readFileSync(file, 'utf8')).toBe(`${theirs}<!--mine-->`)

  rmSync(file)
  await expect(notice(page, 'no longer on disk')).toBeVisible()
  await page.keyboard.press('Control+s')
  await expect(page).toHaveTitle('map.xodr – Lanewright')
  expect(readFileSync(file, 'utf8')).toBe(`${theirs}<!--mine-->`)
})

test('the work of two windows comes back after a kill, with a file and without', async ({ context }, info) => {
  const [file, copies] = [info.outputPath('map.xodr'), info.outputPath('copies')]
  mkdirSync(copies)
  writeFileSync(file, MAP)
  await context.addInitScript('delete window.showOpenFilePicker; delete window.showSaveFilePicker')
  const indexes = () => readdirSync(copies).filter((id) => readdirSync(join(copies, id)).includes('index'))
  let server = await serveEditor(file, copies)
  const visit = async () => {
    const page = await context.newPage()
    await page.goto(server.url)
    return page
  }
  try {
    const first = await visit()
    await append(first, '<!--first-->')
    await expect.poll(indexes).toHaveLength(1)
    const second = await visit()
    await drop(second, 'loose.xodr', MAP)
    await expect(second).toHaveTitle('loose.xodr – Lanewright')
    await append(second, '<!--second-->')
    await expect.poll(indexes).toHaveLength(2)
    await expect(offer(second)).toBeHidden()

    await server.stop('SIGKILL')
    await Promise.all([first.close(), second.close()])
    server = await serveEditor(file, copies)
    const page = await visit()
    await expect(offer(page)).toContainText(/map\.xodr.*1 of 2/)
    await button(page, 'Restore').click()
    await expect(offer(page)).toContainText('loose.xodr')
    await expect(page).toHaveTitle('● map.xodr – Lanewright')
    await page.keyboard.press('Control+s')
    await expect(page).toHaveTitle('map.xodr – Lanewright')
    expect(readFileSync(file, 'utf8')).toBe(`${MAP}<!--first-->`)

    await button(page, 'Restore').click()
    await expect(page).toHaveTitle('● loose.xodr – Lanewright')
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')])
    expect(readFileSync(await download.path(), 'utf8')).toBe(`${MAP}<!--second-->`)
    await button(page, 'It has arrived').click()
    await expect.poll(() => readdirSync(copies).filter((name) => !name.endsWith('.settings'))).toEqual([])
  } finally {
    await server.stop()
  }
})

test('a dead worker is replaced, and with none to be had the window checks the map itself', async ({
  page,
  openEditor,
}) => {
  await page.addInitScript(() => {
    const all = ((window as any).workers = [])
    window.Worker = class extends Worker {
      constructor(url, options) {
        super((window as any).noWorkers ? 'index.html' : url, options)
        if (/\/worker-/.test(url)) all.push(this)
      }
    }
  })
  const killWorkers = (noWorkers) =>
    page.evaluate((noWorkers) => {
      Object.assign(window, { noWorkers })
      for (const worker of (window as any).workers) {
        worker.terminate()
        worker.dispatchEvent(new Event('error'))
      }
    }, noWorkers)
  const verdict = page.getByTestId('verdict')
  // An edit to a small block would need no worker.
  await openEditor(`${MAP}<road name="${'long '.repeat(7000)}"`)
  await expect(xml(page)).toBeVisible()

  await killWorkers(false)
  await append(page, ' length="1"')
  await expect(notice(page, 'Another has taken its place')).toBeVisible()
  await expect(verdict).toContainText(/[1-9]\d* error/)
  await killWorkers(true)
  await append(page, ' id="9"')
  await expect(notice(page, 'Background workers cannot run')).toBeVisible()
  await expect(page.getByRole('treeitem', { name: /road 9/i })).toBeVisible()
})
