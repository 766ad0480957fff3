import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, resolve } from 'node:path'
import { lookup } from 'mrmime'
import { expect, test } from '../support/editor'
import { map, road } from '../support/tiny-map'

test.use({ viewport: { width: 1100, height: 650 } })

test('the static site works under any path, opens only its own maps, and keeps unsaved work', async ({
  page,
  context,
  pageErrors,
}, info) => {
  const site = info.outputPath('site')
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build/web.ts', site])
  writeFileSync(join(site, 'my map.xodr'), map(road('1')))
  cpSync(resolve('out/library'), join(site, 'library'), { recursive: true })
  const server = createServer(({ url }, response) => {
    const path = join(site, decodeURI(url.replace(/\?.*/, '')).replace('/course/week 1/', '') || 'index.html')
    if (!existsSync(path)) return response.writeHead(404).end()
    response.writeHead(200, { 'content-type': lookup(path) ?? 'application/octet-stream' }).end(readFileSync(path))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as any
  const base = `http://127.0.0.1:${port}/course/week%201/`
  const asked = []
  context.on('request', (request) => asked.push(request.url()))
  try {
    // The same server under another name is another site.
    await page.goto(`${base}?map=http://localhost:${port}/a.xodr`)
    await expect(page.locator('.notice')).toContainText('is on another site')
    const viaLibrary = `import('./library/index.js').then(({ openMap, textOf }) => textOf(openMap(new TextEncoder().encode('<OpenDRIVE/>'))))`
    expect(await page.evaluate(viaLibrary)).toBe('<OpenDRIVE/>')
    await page.goto(`${base}?map=none.xodr`)
    await expect(page.locator('.notice')).toContainText('none.xodr could not be fetched from this site (404)')
    expect(pageErrors.splice(0)).toEqual([expect.stringContaining('404')])

    await page.goto(`${base}?map=my map.xodr`)
    await expect(page.getByTestId('verdict')).toContainText('0 errors')
    await page.locator('.xml-editor .view-lines').waitFor()
    await page.locator('.xml-editor').click()
    await page.keyboard.press('Control+End')
    await page.keyboard.insertText('<!--mine-->')
    const stored = () =>
      page.evaluate(async () => {
        const result = (request) => new Promise<any>((done) => (request.onsuccess = () => done(request.result)))
        const database = await result(indexedDB.open('lanewright-recovery'))
        return (await result(database.transaction('parts').objectStore('parts').getAllKeys())).flat()
      })
    await expect.poll(stored).toContain('index')
    await page.close()

    const next = await context.newPage()
    await next.goto(base)
    await next.getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(next).toHaveTitle('● my map.xodr – Lanewright')
    await next.locator('.xml-editor .view-lines').waitFor()
    await next.locator('.xml-editor').click()
    await next.keyboard.press('Control+End')
    await expect(next.locator('.xml-editor')).toContainText('mine')
    expect(asked.filter((url) => !url.startsWith(base))).toEqual([])
  } finally {
    server.close()
    server.closeAllConnections()
  }
})
