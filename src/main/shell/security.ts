import { app, ipcMain, session, shell, type WebContents } from 'electron'
import { attempt } from '../../shared/host/common'
import type { Handlers } from './channels'
import { isOurPage } from './page'

/** Monaco's clipboard commands need these. */
const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write']
/** The standard's own sites. A link in a map's text leads nowhere else. */
const EXTERNAL_LINKS = ['https://www.asam.net/', 'https://publications.pages.asam.net/']

const permits = (contents: WebContents | null, permission: string): boolean =>
  PERMISSIONS.includes(permission) && isOurPage(contents?.getURL())

export function lockDown(): void {
  session.defaultSession.setPermissionCheckHandler(permits)
  session.defaultSession.setPermissionRequestHandler((contents, name, answer) => answer(permits(contents, name)))
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => {
      // Vite's server reloads the page when code changes.
      if (app.isPackaged || event.url !== process.env.ELECTRON_RENDERER_URL) event.preventDefault()
    })
    contents.setWindowOpenHandler(({ url }) => {
      if (EXTERNAL_LINKS.some((site) => url.startsWith(site))) void shell.openExternal(url)
      return { action: 'deny' }
    })
  })
}

/** Answers our own page alone, and with results, since an error loses all but its message between processes. */
export function answerRequests(handlers: Handlers): void {
  for (const [name, handler] of Object.entries(handlers)) {
    ipcMain.handle(name, ({ senderFrame }, ...args) =>
      attempt(async () => {
        if (!isOurPage(senderFrame?.url)) throw new Error('Only the editor may ask this.')
        return (handler as (...given: unknown[]) => unknown)(...args)
      }),
    )
  }
}
