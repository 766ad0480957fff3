import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'

/**
 * Electron would name the folder after `productName`, and on Linux "Lanewright" is not the "lanewright" that holds
 * users' recent files. Call it before the single-instance lock, which lies there too.
 */
export function pinUserData(): void {
  if (app.commandLine.hasSwitch('user-data-dir')) return
  const folder = join(app.getPath('appData'), 'lanewright')
  mkdirSync(folder, { recursive: true })
  app.setPath('userData', folder)
}
