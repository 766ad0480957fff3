import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app, dialog } from 'electron'

/**
 * Where user namespaces are forbidden, as on Ubuntu 24.04, an AppImage's start script adds `--no-sandbox` unasked.
 * Resolves to whether the editor may open.
 */
export async function mayRun(): Promise<boolean> {
  const consent = join(app.getPath('userData'), 'run-without-sandbox')
  if (!process.env.APPIMAGE || !app.commandLine.hasSwitch('no-sandbox') || existsSync(consent)) return true
  const { response, checkboxChecked } = await dialog.showMessageBox({
    type: 'warning',
    message: 'Lanewright was started without its sandbox.',
    detail:
      'The sandbox keeps a harmful map away from your other files. An AppImage cannot start it on a system that forbids user namespaces, unless an AppArmor profile allows them.',
    buttons: ['Quit', 'Run Without the Sandbox'],
    checkboxLabel: 'Do not ask again',
    defaultId: 0,
    cancelId: 0,
  })
  if (response === 1 && checkboxChecked) await writeFile(consent, '')
  return response === 1
}
