import { join } from 'node:path'
import { BrowserWindow, nativeTheme } from 'electron'
import icon from '../../../resources/icon.png?asset'
import { windowTitle } from '../../shared/host/common'
import type { Notices } from './channels'

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: windowTitle(null, false),
    icon,
    width: 1440,
    height: 900,
    minWidth: 800,
    minHeight: 500,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#16181d' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // The spell checker would fetch dictionaries.
      spellcheck: false,
    },
  })
  window.on('page-title-updated', (event) => event.preventDefault())
  return window
}

export function tell<K extends keyof Notices>(window: BrowserWindow, name: K, ...args: Notices[K]): void {
  if (!window.isDestroyed()) window.webContents.send(name, ...args)
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.focus()
}
