/** Gives the page the Electron host. The page gets named functions, and never `ipcRenderer` or its events. */
import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Encode, FileRef, Host, OpenedFile, Result } from '../shared/host'
import { attempt, bytesOf, cancel } from '../shared/host/common'
import type { Answer, Notices, Requests } from './shell/channels'

function request<K extends keyof Requests>(name: K, ...args: Parameters<Requests[K]>): Promise<Result<Answer<K>>> {
  return ipcRenderer.invoke(name, ...args)
}

/** As `request`, but a failure or a cancel throws. */
async function call<K extends keyof Requests>(name: K, ...args: Parameters<Requests[K]>): Promise<Answer<K>> {
  const result = await request(name, ...args)
  if (result.ok) return result.value
  if (result.cancelled) cancel()
  throw new Error(result.message)
}

function listen<K extends keyof Notices>(name: K, listener: (...args: Notices[K]) => void): void {
  ipcRenderer.on(name, (_event, ...args) => listener(...(args as Notices[K])))
}

let receiveFile: ((file: Result<OpenedFile>) => void) | undefined
let runCommand: ((id: string) => void) | undefined
let mayClose: (() => Promise<boolean>) | undefined
let askingToClose = false
let shownMenus = ''

async function deliverArrivals(): Promise<void> {
  if (receiveFile) for (const file of await call('takeArrivals')) receiveFile(file)
}

async function askToClose(): Promise<void> {
  if (askingToClose) return
  askingToClose = true
  try {
    if (!mayClose || (await mayClose())) await call('close')
  } finally {
    askingToClose = false
  }
}

async function write(target: FileRef, encode: Encode, stamp?: string): Promise<FileRef> {
  return { ...target, stamp: await call('write', target.id, await encode(target.name), stamp) }
}

async function saveAs(suggestedName: string, encode: Encode): Promise<FileRef> {
  const saved = await write(await call('chooseMapTarget', suggestedName), encode)
  await call('setCurrentFile', saved.id)
  return saved
}

const host: Host = {
  kind: 'electron',
  onFile(listener) {
    receiveFile = listener
    return deliverArrivals()
  },
  pickMap: () => request('pickMap'),
  openDropped: (file) =>
    attempt(async () => {
      // Only a file that the user really dropped has a path. One dragged out of a mail or an archive may have none.
      const path = webUtils.getPathForFile(file)
      return path ? call('openDropped', path) : { id: '', name: file.name, bytes: await bytesOf(file) }
    }),
  recentFiles: () => call('recentFiles'),
  openRecent: (id) => request('openRecent', id),
  setCurrentFile: (id) => call('setCurrentFile', id),
  currentStamp: () => request('currentStamp'),
  readCurrent: () => request('readCurrent'),
  save: (suggestedName, encode, stamp) =>
    attempt(async () => {
      const current = await call('currentFile')
      return current ? write(current, encode, stamp) : saveAs(suggestedName, encode)
    }),
  saveAs: (suggestedName, encode) => attempt(() => saveAs(suggestedName, encode)),
  exportFile: (suggestedName, encode, companions = []) =>
    attempt(async () => {
      const extensions = companions.map(({ extension }) => extension)
      const targets = await call('chooseExportTargets', suggestedName, extensions)
      const encoders = [encode, ...companions.map((companion) => companion.encode)]
      // All is encoded before anything is written, so that a failed export leaves no part of itself.
      const contents = await Promise.all(targets.map(({ name }, index) => encoders[index]!(name)))
      for (const [index, { id }] of targets.entries()) await call('write', id, contents[index]!)
      return targets[0]!
    }),
  pickFile: (kind) => request('pickFile', kind),
  copies: {
    list: () => call('listCopies'),
    read: (id, part) => call('readCopy', id, part),
    write: (id, part, text) => call('writeCopy', id, part, text),
    keep: (id, parts) => call('keepCopy', id, parts),
  },
  settings: {
    readAll: () => call('readSettings'),
    change: (name, before, after) => call('changeSettings', name, before, after),
  },
  setTitle: (name, unsaved) => void request('setTitle', name, unsaved),
  askToSave: (name) => call('askToSave', name),
  onCloseRequest(handler) {
    mayClose = handler
  },
  setMenus(commands, run) {
    runCommand = run
    const menus = JSON.stringify(commands)
    // Through JSON, so that a table's functions and icons stay behind.
    if (menus !== shownMenus) void request('setMenus', JSON.parse(menus))
    shownMenus = menus
  },
}

listen('filesArrived', () => void deliverArrivals())
listen('closeRequested', () => void askToClose())
listen('runCommand', (id) => runCommand?.(id))
contextBridge.exposeInMainWorld('electronHost', host)
