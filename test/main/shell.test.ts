import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { relative } from 'node:path'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { bridgedHost } from '../../src/renderer/host/electron'
import { createElectron, prevented } from './electron-stand-in'
import { folderWith } from './folder'

afterEach(() => {
  vi.unstubAllGlobals()
  vi.unstubAllEnvs()
})

const bytes = (text) => new TextEncoder().encode(text)
const text = (path) => readFileSync(path, 'utf8')
const maps = () => folderWith({ 'a.xodr': 'A', 'b.xodr': 'B', 'secret.txt': 'secret' })

/** Runs the real main process, then the real preload, and listens as the renderer would. */
async function start(at, { args = [], first = true, platform = 'linux', beforeReady = (_app, _desk) => {} } = {}) {
  const { electron, desk } = createElectron(at(), first)
  vi.stubEnv('LANEWRIGHT_RECOVERY_DIR', at('copies'))
  vi.resetModules()
  vi.doMock('electron', () => electron)
  const argv = ['electron', '--inspect=0', '.', ...args]
  const facts = { argv: { value: argv }, defaultApp: { value: true }, platform: { value: platform } }
  vi.stubGlobal('process', Object.create(process, facts))
  await import('../../src/main')
  beforeReady(electron.app, desk)
  desk.becomeReady()
  if (!first) return { desk }
  await vi.waitUntil(() => desk.url || desk.quit, { interval: 2, timeout: 10_000 })
  if (desk.quit) return { desk }
  await import('../../src/main/preload')
  const host: any = bridgedHost(desk.exposed.electronHost as any)
  const arrived = []
  await host.onFile((file) => arrived.push(file))
  const menu = (label) => desk.menus.find((each) => each.label === label).submenu
  return { ...electron, desk, host, arrived, menu, window: desk.window }
}

async function startOn(at, name) {
  const shell = await start(at, { args: [at(name)] })
  await shell.host.setCurrentFile(shell.arrived[0].value.id)
  return shell
}

describe('files from outside', () => {
  test('a relative path on the command line waits for the renderer', async () => {
    const at = maps()
    const { arrived } = await start(at, { args: ['--flag', relative('.', at('a.xodr'))] })
    expect(arrived).toMatchObject([{ ok: true, value: { name: 'a.xodr', path: at('a.xodr'), bytes: bytes('A') } }])
  })

  test('the system may open a file before the app is ready', async () => {
    const at = maps()
    const beforeReady = (app) => expect(prevented(app, 'open-file', {}, at('b.xodr'))).toBe(true)
    expect((await start(at, { beforeReady })).arrived).toMatchObject([{ value: { name: 'b.xodr' } }])
  })

  test('a missing file arrives as a message', async () => {
    const at = maps()
    const { arrived } = await start(at, { args: [at('c.xodr')] })
    expect(arrived).toEqual([{ ok: false, cancelled: false, message: `${at('c.xodr')}: no such file` }])
  })

  test('a second instance hands its file over and quits', async () => {
    const at = maps()
    const first = await start(at)
    first.window.state.minimized = true
    const second = await start(at, { args: [relative('.', at('b.xodr'))], first: false })
    expect(second.desk).toMatchObject({ quit: true, window: undefined })
    first.app.emit('second-instance', {}, ['electron', '--reordered'], '/', second.desk.lockData)
    await expect.poll(() => first.arrived).toMatchObject([{ value: { path: at('b.xodr') } }])
    expect(first.window.state).toMatchObject({ minimized: false, focused: true })
  })

  test('a dropped file saves in place, unless it is on no disk', async () => {
    const at = maps()
    const { host, desk } = await start(at)
    const onDisk = new File([], 'a.xodr')
    desk.diskFiles.set(onDisk, at('a.xodr'))
    await host.setCurrentFile((await host.openDropped(onDisk)).value.id)
    await host.save('a.xodr', () => bytes('A2'))
    const { value } = await host.openDropped(new File(['M'], 'mail.xodr'))
    expect(value).toMatchObject({ name: 'mail.xodr', bytes: bytes('M') })
    await host.setCurrentFile(value.id)
    expect(await host.save('mail.xodr', () => bytes('M2'))).toMatchObject({ cancelled: true })
    expect(text(at('a.xodr'))).toBe('A2')
  })
})

describe('opening and saving', () => {
  test('a picked map is neither current nor recent until the renderer accepts it', async () => {
    const at = maps()
    const { host, desk } = await startOn(at, 'a.xodr')
    desk.answers.push(at('b.xodr'))
    expect(await host.pickMap()).toMatchObject({ value: { bytes: bytes('B') } })
    expect(desk.dialogs).toMatchObject([{ defaultPath: at() }])
    await host.save('a.xodr', () => bytes('A2'))
    expect([text(at('a.xodr')), text(at('b.xodr'))]).toEqual(['A2', 'B'])
    expect(await host.recentFiles()).toMatchObject([{ name: 'a.xodr' }])
    expect(await host.pickMap()).toMatchObject({ ok: false, cancelled: true })
  })

  test('Save As encodes for the chosen name, which becomes current', async () => {
    const at = maps()
    const { host, desk, window } = await startOn(at, 'a.xodr')
    desk.answers.push(at('c.xodrz'))
    await host.saveAs('a.xodr', bytes)
    expect(text(at('c.xodrz'))).toBe('c.xodrz')
    await host.save('ignored.xodr', () => bytes('C2'))
    expect([text(at('a.xodr')), text(at('c.xodrz')), window.state.file]).toEqual(['A', 'C2', at('c.xodrz')])
  })

  test('a name typed without its extension gets one, and asks before replacing', async () => {
    const at = maps()
    const { host, desk } = await start(at)
    desk.answers.push(at('b'), 'Cancel', at('b'), 'Replace')
    expect(await host.save('new.xodr', bytes)).toMatchObject({ cancelled: true })
    expect(text(at('b.xodr'))).toBe('B')
    await host.save('new.xodr', bytes)
    expect(text(at('b.xodr'))).toBe('b.xodr')
  })

  test('a failed save says why, and keeps the old file current', async () => {
    const at = maps()
    const { host, desk } = await startOn(at, 'a.xodr')
    const unencodable = () => Promise.reject(new Error('Latin-1 has no €'))
    expect(await host.save('a.xodr', unencodable)).toEqual({ ok: false, cancelled: false, message: 'Latin-1 has no €' })
    expect(text(at('a.xodr'))).toBe('A')
    desk.answers.push(at('gone/c.xodr'))
    expect((await host.saveAs('a.xodr', bytes)).message).toMatch(/c\.xodr: its folder does not exist/)
    expect(await host.save('a.xodr', bytes)).toMatchObject({ value: { name: 'a.xodr' } })
  })

  test('a change on disk shows in the stamp, can be read, and is not saved over', async () => {
    const at = maps()
    const { host, arrived } = await startOn(at, 'a.xodr')
    const { stamp } = (await host.save('a.xodr', () => bytes('mine'), arrived[0].value.stamp)).value
    expect((await host.currentStamp()).value).toBe(stamp)
    writeFileSync(at('a.xodr'), 'theirs')
    expect((await host.save('a.xodr', bytes, stamp)).message).toMatch(/another program has changed it/)
    const now = (await host.currentStamp()).value
    expect((await host.readCurrent()).value).toMatchObject({ bytes: bytes('theirs'), stamp: now })
    rmSync(at('a.xodr'))
    expect((await host.currentStamp()).value).toBeNull()
  })

  test('recovery copies outlive the app', async () => {
    const at = maps()
    await (await start(at)).host.copies.write('one', 'index', 'work')
    const { copies } = (await start(at)).host
    expect([await copies.list(), await copies.read('one', 'index')]).toEqual([['one'], 'work'])
    await copies.keep('one', [])
    expect(await copies.list()).toEqual([])
  })

  test('an export writes all of its files or none, and leaves the current file', async () => {
    const at = maps()
    const { host, desk } = await startOn(at, 'a.xodr')
    desk.answers.push(at('town.obj'), at('town.obj'))
    await host.exportFile('a.obj', bytes, [{ extension: 'mtl', encode: () => Promise.reject(new Error('no')) }])
    expect(existsSync(at('town.obj'))).toBe(false)
    await host.exportFile('a.obj', bytes, [{ extension: 'mtl', encode: bytes }])
    expect([text(at('town.obj')), text(at('town.mtl'))]).toEqual(['town.obj', 'town.mtl'])
    expect(await host.save('a.xodr', bytes)).toMatchObject({ value: { name: 'a.xodr' } })
  })

  test('a cancelled export is no error, though the bridge drops the name of what was thrown', async () => {
    const at = maps()
    const { host, desk } = await start(at)
    const abort = async () => AbortSignal.abort().throwIfAborted()
    desk.answers.push(at('town.obj'), at('town.obj'), at('c.xodr'))
    expect(await host.exportFile('a.obj', abort)).toMatchObject({ cancelled: true })
    expect(await host.exportFile('a.obj', bytes, [{ extension: 'mtl', encode: abort }])).toMatchObject({
      cancelled: true,
    })
    expect(await host.saveAs('a.xodr', abort)).toMatchObject({ cancelled: true })
    expect(existsSync(at('town.obj'))).toBe(false)
  })

  test("settings outlive the app, with those that 0.1.0 kept in the page's storage", async () => {
    const at = maps()
    const storage = { 'lanewright.lessons': '{"state":{"finished":["ramp"]},"version":1}' }
    const methods = { getItem: (key) => storage[key] ?? null, setItem: (key, value) => (storage[key] = value) }
    vi.stubGlobal('localStorage', Object.setPrototypeOf(storage, methods))
    const { settings } = (await start(at)).host
    expect(await settings.readAll()).toEqual({ lessons: { finished: ['ramp'] } })
    await settings.change('lessons', { finished: ['ramp'] }, { finished: ['repair'] })
    expect(await (await start(at)).host.settings.readAll()).toEqual({ lessons: { finished: ['repair'] } })
  })

  test('recent files outlive the app, and a vanished one leaves the list', async () => {
    const at = maps()
    await startOn(at, 'a.xodr')
    await startOn(at, 'b.xodr')
    const { host } = await start(at)
    const [b, a] = await host.recentFiles()
    expect(await host.openRecent(a.id)).toMatchObject({ value: { bytes: bytes('A') } })
    rmSync(at('b.xodr'))
    expect((await host.openRecent(b.id)).message).toMatch(/no such file/)
    expect(await host.recentFiles()).toEqual([a])
  })

  test("the product's name does not move the folder that 0.1.0 used", async () => {
    const at = folderWith({ 'lanewright/recent-files.json': '{"version":1,"paths":["/maps/old.xodr"]}' })
    const { host, desk } = await start(at)
    expect(await host.recentFiles()).toMatchObject([{ name: 'old.xodr' }])
    expect(desk.lockFolder).toBe(at('lanewright'))
    expect((await start(at, { args: ['--user-data-dir=x'] })).desk.lockFolder).not.toBe(at('lanewright'))
  })

  test.each(['{"version":', '{"version":2,"paths":["x"]}', 'null'])('a store of %s is an empty list', async (store) => {
    expect(await (await start(folderWith({ 'lanewright/recent-files.json': store }))).host.recentFiles()).toEqual([])
  })
})

describe('closing', () => {
  test('unsaved edits mark the window, and hold a quit until the renderer lets go', async () => {
    const { host, desk, app, window } = await start(maps())
    host.onCloseRequest(async () => (await host.askToSave('a.xodr')) !== 'cancel')
    host.setTitle('a.xodr', true)
    expect(window.state).toMatchObject({ title: '● a.xodr – Lanewright', edited: true })
    app.quit()
    app.quit()
    await new Promise(setImmediate)
    expect([desk.dialogs.length, desk.quit, window.isDestroyed()]).toEqual([1, false, false])
    desk.answers.push('Don’t Save')
    app.quit()
    await expect.poll(() => desk.quit).toBe(true)
  })

  test('a saved map closes unasked', async () => {
    const { host, desk, window } = await start(maps())
    host.setTitle('a.xodr', false)
    window.close()
    expect(desk).toMatchObject({ quit: true, dialogs: [] })
  })

  test('the question has three answers', async () => {
    const { host, desk } = await start(maps())
    desk.answers.push('Save', 'Don’t Save', 'Cancel')
    for (const answer of ['save', 'discard', 'cancel']) expect(await host.askToSave('a')).toBe(answer)
  })

  test('a hung editor can be closed', async () => {
    const { host, desk, window } = await start(maps())
    host.onCloseRequest(() => new Promise(() => {}))
    host.setTitle('a.xodr', true)
    window.emit('unresponsive')
    desk.answers.push('Close')
    window.close()
    await expect.poll(() => desk.quit).toBe(true)
  })

  test('a crashed editor restarts on its file', async () => {
    const { desk, window, arrived } = await startOn(maps(), 'a.xodr')
    desk.answers.push('Restart')
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' })
    await expect.poll(() => [desk.reloads, arrived[1]?.value.name]).toEqual([1, 'a.xodr'])
  })
})

describe('menus', () => {
  const table = [
    { menu: 'File', id: 'open', label: 'Open…', accelerator: 'CmdOrCtrl+O' },
    { menu: 'File', id: 'save', label: 'Save', enabled: false, separatorBefore: true, run() {} },
    { menu: 'Edit', id: 'undo', label: 'Undo' },
    { menu: 'View', id: 'top', label: 'Top & flat', accelerator: '7', checked: true },
  ]
  const outline = (items) => items.map((item) => item.label ?? item.role ?? '-')

  test('follow the command table and call back by id', async () => {
    const { host, menu } = await start(maps())
    const run = vi.fn()
    host.setMenus(table, run)
    expect(outline(menu('File'))).toEqual(['Open…', 'Open Recent', '-', 'Save', '-', 'quit'])
    expect(outline(menu('Edit'))).toEqual(['Undo', '-', 'cut', 'copy', 'paste'])
    expect([menu('File')[0].accelerator, menu('File')[3].enabled]).toEqual(['CmdOrCtrl+O', false])
    const [top] = menu('View')
    expect(top).toMatchObject({ label: 'Top && flat', type: 'checkbox', checked: true, accelerator: undefined })
    top.click(top)
    expect(run.mock.calls).toEqual([['top']])
  })

  test('open and clear recent files', async () => {
    const at = maps()
    const { host, menu, arrived, desk } = await startOn(at, 'a.xodr')
    host.setMenus(table, () => {})
    const [file, , clear] = menu('File')[1].submenu
    file.click()
    await expect.poll(() => arrived[1]).toMatchObject({ value: { name: 'a.xodr' } })
    expect(desk.systemRecents).toEqual([at('a.xodr')])
    clear.click()
    expect([menu('File')[1].enabled, desk.systemRecents]).toEqual([false, []])
    await expect.poll(() => JSON.parse(text(at('lanewright/recent-files.json')))).toEqual({ version: 1, paths: [] })
  })

  test('macOS gets its own two and Select All, and no system gets Reload', async () => {
    const { desk, menu } = await start(maps(), { platform: 'darwin' })
    expect(outline(menu('Edit'))).toEqual(['cut', 'copy', 'paste', 'selectAll'])
    expect(outline(desk.menus)).toEqual(['appMenu', 'File', 'Edit', 'View', 'windowMenu'])
    expect(JSON.stringify(desk.menus)).not.toMatch(/reload/i)
  })
})

describe('guards', () => {
  test('the window is sandboxed, stays on its page and opens no other', async () => {
    const { desk, window } = await start(maps())
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    })
    expect(desk.url).toBe('app://bundle/')
    expect(prevented(window.webContents, 'will-navigate', { url: 'file:///dropped.xodr' })).toBe(true)
    for (const url of ['file:///a.exe', 'https://www.asam.net.example/', 'https://www.asam.net/standards']) {
      expect(desk.openWindow({ url })).toEqual({ action: 'deny' })
    }
    expect(desk.external).toEqual(['https://www.asam.net/standards'])
  })

  test('an AppImage runs without the sandbox only with consent', async () => {
    const at = maps()
    vi.stubEnv('APPIMAGE', at('Lanewright.AppImage'))
    async function outcome(args, answers = [], ticked = false) {
      const { desk } = await start(at, { args, beforeReady: (_app, desk) => Object.assign(desk, { answers, ticked }) })
      return { asked: desk.dialogs.length > 0, opened: !!desk.window }
    }
    const [flag, run] = [['--no-sandbox'], 'Run Without the Sandbox']
    expect(await outcome([])).toEqual({ asked: false, opened: true })
    expect(await outcome(flag, ['Quit'], true)).toEqual({ asked: true, opened: false })
    expect(await outcome(flag, [run])).toEqual({ asked: true, opened: true })
    expect(await outcome(flag, [run], true)).toEqual({ asked: true, opened: true })
    expect(await outcome(flag)).toEqual({ asked: false, opened: true })
  })

  test('only the clipboard is permitted', async () => {
    const { desk, window } = await start(maps())
    const granted = []
    for (const name of ['clipboard-read', 'media']) {
      granted.push(desk.checkPermission(window.webContents, name))
      desk.requestPermission(window.webContents, name, (answer) => granted.push(answer))
    }
    expect(granted).toEqual([true, true, false, false])
  })

  test('a packaged app ignores the development URL', async () => {
    vi.stubEnv('ELECTRON_RENDERER_URL', 'http://127.0.0.1:5173/')
    expect((await start(maps())).desk.url).toBe('http://127.0.0.1:5173/')
    expect((await start(maps(), { beforeReady: (app) => (app.isPackaged = true) })).desk.url).toBe('app://bundle/')
  })

  test('the scheme serves the bundle with a policy, and nothing outside it', async () => {
    const { desk } = await start(maps())
    expect(desk.schemes).toMatchObject([{ scheme: 'app', privileges: { standard: true, codeCache: true } }])
    const page = await desk.serve(new Request('app://bundle/'))
    expect(await page.text()).toContain('<title>Lanewright</title>')
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'")
    for (const url of ['app://bundle/..%2Fmain%2Findex.ts', 'app://other/', 'app://bundle/%']) {
      expect((await desk.serve(new Request(url))).status).toBe(404)
    }
  })

  test('the page reaches no path that the user did not choose', async () => {
    const at = maps()
    const { host, desk, ipcRenderer } = await start(at)
    const secret = at('secret.txt')
    expect((await host.openRecent(secret)).ok).toBe(false)
    desk.answers.push(secret)
    const picked = await host.pickFile({ description: 'Text', extensions: ['txt'] })
    expect(picked.value).toEqual({ name: 'secret.txt', bytes: bytes('secret') })
    await host.setCurrentFile(secret)
    expect((await host.save('a.xodr', bytes)).cancelled).toBe(true)
    expect((await ipcRenderer.invoke('write', secret, bytes('x'))).ok).toBe(false)
    desk.answers.push(at('a.obj'))
    expect((await host.exportFile('a.obj', bytes, [{ extension: 'x/../secret.txt', encode: bytes }])).ok).toBe(false)
    expect(text(secret)).toBe('secret')
  })

  test.each(['other://bundle/', 'app://other/', undefined])('a frame at %s gets no answer', async (url) => {
    const { host, desk } = await start(maps())
    desk.url = url
    expect(await host.pickMap()).toMatchObject({ ok: false, cancelled: false })
    expect(desk.dialogs).toEqual([])
  })
})
