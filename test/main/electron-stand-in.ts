/**
 * Enough of Electron to run the real main process and preload in one Node process. `tsc` checks each part against
 * Electron's own declarations. Messages are structured clones, as between real processes.
 */
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import type Electron from 'electron'

type Listener = Parameters<Electron.IpcMain['handle']>[1]
type Item = Electron.MenuItemConstructorOptions
/** Some members of one of Electron's types, each with its declared signature. */
type Part<T> = Partial<Omit<T, keyof EventEmitter>>

/** Emits an event that can be prevented, and says whether it was. */
export function prevented(emitter: EventEmitter, name: string, fields = {}, ...args: unknown[]): boolean {
  let result = false
  emitter.emit(name, { ...fields, preventDefault: () => (result = true) }, ...args)
  return result
}

/** As the context bridge: functions are proxied both ways, and an error keeps only its message. */
function bridged(value: any): any {
  if (value instanceof Promise) return value.then(bridged, (error) => Promise.reject(new Error(error.message)))
  if (typeof value === 'function')
    return (...args: unknown[]) => {
      try {
        return bridged(value(...args.map(bridged)))
      } catch (error) {
        throw new Error((error as Error).message)
      }
    }
  if (Array.isArray(value)) return value.map(bridged)
  if (value?.constructor !== Object) return value
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, bridged(each)]))
}

export function createElectron(appData: string, firstInstance: boolean) {
  const ready = new EventEmitter()
  const renderer = new EventEmitter()
  const handlers = new Map<string, Listener>()

  // Electron names the folder after `productName`.
  const paths: Record<string, string> = { appData, userData: join(appData, 'Lanewright') }

  /** What the shell did, and what the user will answer. */
  const desk = {
    ready: false,
    quit: false,
    lockData: undefined as unknown,
    lockFolder: '',
    ticked: false,
    switches: [] as string[],
    schemes: [] as Electron.CustomScheme[],
    serve: undefined as Parameters<Electron.Protocol['handle']>[1] | undefined,
    checkPermission: null as Parameters<Electron.Session['setPermissionCheckHandler']>[0],
    requestPermission: null as Parameters<Electron.Session['setPermissionRequestHandler']>[0],
    openWindow: undefined as Parameters<Electron.WebContents['setWindowOpenHandler']>[0] | undefined,
    window: undefined as BrowserWindow | undefined,
    url: undefined as string | undefined,
    reloads: 0,
    menus: [] as Item[],
    external: [] as string[],
    systemRecents: [] as string[],
    exposed: {} as Record<string, unknown>,
    diskFiles: new Map<File, string>(),
    dialogs: [] as object[],
    /** A path for a file dialog or a button's label for a question. With none left, the user cancels. */
    answers: [] as string[],
    becomeReady(): void {
      desk.ready = true
      ready.emit('ready')
    },
  }

  function needs(state: boolean, what: string): void {
    if (desk.ready !== state) throw new Error(`${what} must come ${state ? 'after' : 'before'} ready`)
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: false,
    commandLine: {
      hasSwitch: (name) => process.argv.some((word) => word.split('=')[0] === `--${name}`),
      appendSwitch(name) {
        needs(false, 'A switch')
        desk.switches.push(name)
      },
    } satisfies Part<Electron.CommandLine> as Electron.CommandLine,
    whenReady: () => new Promise((resolve) => ready.once('ready', resolve)),
    requestSingleInstanceLock(data) {
      desk.lockData = data
      desk.lockFolder = paths.userData!
      return firstInstance
    },
    quit() {
      desk.window?.close()
      desk.quit = desk.window?.isDestroyed() ?? true
    },
    getPath: (name) => paths[name]!,
    setPath(name, path) {
      needs(false, 'A path')
      paths[name] = path
    },
    addRecentDocument: (path) => void desk.systemRecents.push(path),
    clearRecentDocuments: () => void desk.systemRecents.splice(0),
  } satisfies Part<Electron.App>)

  type WindowPart = Pick<
    Electron.BrowserWindow,
    | 'loadURL'
    | 'setTitle'
    | 'setDocumentEdited'
    | 'setRepresentedFilename'
    | 'isMinimized'
    | 'isDestroyed'
    | 'restore'
    | 'focus'
    | 'close'
    | 'destroy'
  >

  class BrowserWindow extends EventEmitter implements WindowPart {
    state = { title: '', edited: false, file: '', minimized: false, focused: false, destroyed: false }
    webContents = Object.assign(new EventEmitter(), {
      send: (channel, ...args) => void renderer.emit(channel, { sender: 'ipcRenderer' }, ...structuredClone(args)),
      getURL: () => desk.url ?? '',
      reload: () => void desk.reloads++,
      setWindowOpenHandler: (handler) => void (desk.openWindow = handler),
    } satisfies Part<Electron.WebContents>)

    constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
      super()
      needs(true, 'A window')
      desk.window = this
      app.emit('web-contents-created', {}, this.webContents)
    }

    loadURL = async (url: string) => void (desk.url = url)
    setTitle = (title: string) => void (this.state.title = title)
    setDocumentEdited = (edited: boolean) => void (this.state.edited = edited)
    setRepresentedFilename = (file: string) => void (this.state.file = file)
    isMinimized = () => this.state.minimized
    isDestroyed = () => this.state.destroyed
    restore = () => void (this.state.minimized = false)
    focus = () => void (this.state.focused = true)

    close() {
      if (!this.state.destroyed && !prevented(this, 'close')) this.destroy()
    }

    destroy() {
      this.state.destroyed = true
      app.emit('window-all-closed')
    }
  }

  function answerTo(args: unknown[]): string | undefined {
    desk.dialogs.push(args.at(-1) as object)
    return desk.answers.shift()
  }

  const electron = {
    app,
    BrowserWindow,
    nativeTheme: { shouldUseDarkColors: true } satisfies Part<Electron.NativeTheme>,
    shell: { openExternal: async (url) => void desk.external.push(url) } satisfies Part<Electron.Shell>,
    protocol: {
      registerSchemesAsPrivileged(schemes) {
        needs(false, 'A scheme')
        desk.schemes = schemes
      },
      handle(_scheme, handler) {
        needs(true, 'A protocol handler')
        desk.serve = handler
      },
    } satisfies Part<Electron.Protocol>,
    session: {
      defaultSession: {
        setPermissionCheckHandler: (handler) => void (desk.checkPermission = handler),
        setPermissionRequestHandler: (handler) => void (desk.requestPermission = handler),
      } satisfies Part<Electron.Session>,
    },
    Menu: {
      buildFromTemplate: (template) => ({ items: template }) as Electron.Menu,
      setApplicationMenu: (menu) => void (desk.menus = menu!.items as unknown as Item[]),
    } satisfies Part<typeof Electron.Menu>,
    dialog: {
      async showOpenDialog(...args: unknown[]) {
        const path = answerTo(args)
        return { canceled: !path, filePaths: path ? [path] : [] }
      },
      async showSaveDialog(...args: unknown[]) {
        const filePath = answerTo(args) ?? ''
        return { canceled: !filePath, filePath }
      },
      async showMessageBox(...args: unknown[]) {
        const { buttons, cancelId } = args.at(-1) as Required<Electron.MessageBoxOptions>
        const label = answerTo(args)
        return { response: label ? buttons.indexOf(label) : cancelId, checkboxChecked: desk.ticked }
      },
    } satisfies Part<Electron.Dialog>,
    ipcMain: { handle: (channel, listener) => void handlers.set(channel, listener) } satisfies Part<Electron.IpcMain>,
    ipcRenderer: Object.assign(renderer, {
      async invoke(channel, ...args) {
        const event = { senderFrame: desk.url ? { url: desk.url } : null } as Electron.IpcMainInvokeEvent
        return structuredClone(await handlers.get(channel)!(event, ...structuredClone(args)))
      },
    } satisfies Part<Electron.IpcRenderer>),
    contextBridge: {
      exposeInMainWorld: (name, api) => void (desk.exposed[name] = bridged(api)),
    } satisfies Part<Electron.ContextBridge>,
    webUtils: { getPathForFile: (file) => desk.diskFiles.get(file) ?? '' } satisfies Part<Electron.WebUtils>,
  }

  return { electron, desk }
}
