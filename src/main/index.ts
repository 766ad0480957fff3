/** Electron's entry point. */
import { app } from 'electron'
import { watchArrivals } from './shell/arrivals'
import { openEditor } from './shell/editor'
import { registerScheme, serveBundle } from './shell/page'
import { mayRun } from './shell/sandbox-consent'
import { lockDown } from './shell/security'
import { pinUserData } from './shell/user-data'

pinUserData()
const arrivals = watchArrivals()

if (arrivals) {
  // WebGL has no software fallback without this, and virtual machines and remote desktops need one.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader')
  registerScheme()
  // There is one window, so closing it quits. That also resumes a quit that the unsaved question interrupted.
  app.on('window-all-closed', () => app.quit())
  // A top-level await would deadlock: Electron gets ready only after this module has run.
  void app.whenReady().then(async () => {
    if (!(await mayRun())) return app.quit()
    lockDown()
    serveBundle()
    return openEditor(arrivals)
  })
} else {
  app.quit()
}
