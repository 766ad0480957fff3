import { dirname } from 'node:path'
import type { MenuCommand } from '../../shared/host'
import { attempt, windowTitle } from '../../shared/host/common'
import { copyFolder } from '../copy-folder'
import { settingsOnDisk } from '../settings-folder'
import type { Arrivals } from './arrivals'
import { ChosenFiles, refTo } from './chosen-files'
import { CloseGuard } from './close-guard'
import { Dialogs } from './dialogs'
import { showMenus } from './menus'
import { pageUrl } from './page'
import { RecentFiles } from './recent-files'
import { answerRequests } from './security'
import { bringForward, createWindow, tell } from './window'

/** Opens the one window, and connects it to the parts of the shell. */
export async function openEditor(arrivals: Arrivals): Promise<void> {
  const recent = new RecentFiles()
  await recent.load()
  const window = createWindow()
  const dialogs = new Dialogs(window)
  dialogs.folder = recent.paths[0] && dirname(recent.paths[0])
  const files = new ChosenFiles(dialogs, recent)
  const guard = new CloseGuard(window, dialogs)

  let commands: MenuCommand[] = []
  const refreshMenus = (): void =>
    showMenus({
      commands,
      run: (id) => tell(window, 'runCommand', id),
      recentPaths: recent.paths,
      openRecent: (path) => arrivals.add(path),
      clearRecent: () => void recent.clear(),
    })
  refreshMenus()
  recent.onChange = refreshMenus

  arrivals.onArrival = () => {
    bringForward(window)
    tell(window, 'filesArrived')
  }

  answerRequests({
    takeArrivals: () => Promise.all(arrivals.take().map((path) => attempt(() => files.open(path)))),
    pickMap: () => files.pickMap(),
    openDropped: (path) => files.open(path),
    recentFiles: () => recent.paths.map(refTo),
    openRecent: (id) => files.openRecent(id),
    pickFile: (kind) => files.pickFile(kind),
    async setCurrentFile(id) {
      await files.setCurrent(id)
      window.setRepresentedFilename(files.current ?? '')
    },
    currentFile: () => (files.current ? refTo(files.current) : undefined),
    currentStamp: () => files.currentStamp(),
    readCurrent: () => files.readCurrent(),
    chooseMapTarget: (name) => files.chooseMapTarget(name),
    chooseExportTargets: (name, extensions) => files.chooseExportTargets(name, extensions),
    write: (id, bytes, stamp) => files.write(id, bytes, stamp),
    listCopies: copyFolder.list,
    readCopy: copyFolder.read,
    writeCopy: copyFolder.write,
    keepCopy: copyFolder.keep,
    readSettings: settingsOnDisk.readAll,
    changeSettings: settingsOnDisk.change,
    setTitle(name, unsaved) {
      guard.unsaved = unsaved
      window.setTitle(windowTitle(name, unsaved))
      window.setDocumentEdited(unsaved)
    },
    askToSave: (name) => dialogs.askToSave(name),
    close: () => guard.close(),
    setMenus(table) {
      commands = table
      refreshMenus()
    },
  })

  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    // Nobody is left to answer the unsaved question. The restarted page offers the recovery copy.
    guard.unsaved = false
    if (reason === 'clean-exit' || window.isDestroyed()) return
    if (!(await dialogs.confirm(`The editor stopped unexpectedly (${reason}).`, 'Restart'))) return window.destroy()
    arrivals.add(files.current)
    await files.setCurrent(null)
    window.webContents.reload()
  })

  await window.loadURL(pageUrl())
}
