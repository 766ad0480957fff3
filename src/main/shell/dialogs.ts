import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { dialog, type BrowserWindow, type FileFilter } from 'electron'
import type { FileKind, SaveAnswer } from '../../shared/host'
import { cancel, extensionOf, withExtension } from '../../shared/host/common'

const toFilter = ({ description, extensions }: FileKind): FileFilter => ({ name: description, extensions })

/** Native dialogs. A dismissed file dialog throws a cancel. */
export class Dialogs {
  /** Where the next dialog opens. Electron would start each one in Downloads. */
  folder?: string

  constructor(private readonly window: BrowserWindow) {}

  async chooseToOpen(kind: FileKind): Promise<string> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      defaultPath: this.folder,
      filters: [toFilter(kind), { name: 'All files', extensions: ['*'] }],
      properties: ['openFile'],
    })
    const path = filePaths[0] ?? cancel()
    this.folder = dirname(path)
    return path
  }

  /** The chosen path, with an extension of one of the kinds, and then one beside it for each companion. */
  async chooseToSave(suggestedName: string, kinds: FileKind[], companionExtensions: string[] = []): Promise<string[]> {
    if (!companionExtensions.every((extension) => /^\w+$/.test(extension))) throw new Error('Not an extension.')
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.folder ?? '', basename(suggestedName)),
      filters: kinds.map(toFilter),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled || !filePath) cancel()
    this.folder = dirname(filePath)
    // Linux's dialogs add no extension.
    const extensions = kinds.flatMap((kind) => kind.extensions)
    const path = extensions.includes(extensionOf(filePath)) ? filePath : `${filePath}.${extensions[0]}`
    const paths = [path, ...companionExtensions.map((extension) => withExtension(path, extension))]
    // The dialog asked only about the name that was typed.
    for (const unasked of paths.filter((each) => each !== filePath && existsSync(each))) {
      if (!(await this.confirm(`${basename(unasked)} already exists. Replace it?`, 'Replace'))) cancel()
    }
    return paths
  }

  async askToSave(name: string): Promise<SaveAnswer> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `Save the changes to ${name}?`,
      detail: 'They will be lost if you don’t save them.',
      buttons: ['Save', 'Don’t Save', 'Cancel'],
      defaultId: 0,
      cancelId: 2,
      noLink: true,
    })
    return (['save', 'discard'] as const)[response] ?? 'cancel'
  }

  async confirm(message: string, action: string): Promise<boolean> {
    const buttons = [action, 'Cancel']
    const options = { type: 'warning' as const, message, buttons, defaultId: 1, cancelId: 1, noLink: true }
    return (await dialog.showMessageBox(this.window, options)).response === 0
  }
}
