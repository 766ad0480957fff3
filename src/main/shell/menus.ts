import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '../../shared/host'

export interface MenuSource {
  commands: MenuCommand[]
  run(id: string): void
  recentPaths: string[]
  openRecent(path: string): void
  clearRecent(): void
}

const SEPARATOR: Item = { type: 'separator' }
/** Any other key in a menu would be taken from text fields. */
const SAFE_ACCELERATOR = /(Cmd|Command|Ctrl|Control|Alt|Option|Super|Meta)\+|\bF\d+$/

/** A single ampersand marks a mnemonic. */
const literal = (label: string): string => label.replaceAll('&', '&&')

const joined = (...groups: Item[][]): Item[] =>
  groups.filter((group) => group.length).flatMap((group, index) => (index ? [SEPARATOR, ...group] : group))

function recentMenu({ recentPaths, openRecent, clearRecent }: MenuSource): Item {
  const files = recentPaths.map((path): Item => ({ label: literal(path), click: () => openRecent(path) }))
  const clear: Item = { label: 'Clear Recent Files', click: () => clearRecent() }
  return { label: 'Open Recent', enabled: files.length > 0, submenu: joined(files, [clear]) }
}

function commandItem({ id, label, accelerator, enabled = true, checked }: MenuCommand, source: MenuSource): Item {
  return {
    id,
    label: literal(label),
    enabled,
    accelerator: accelerator && SAFE_ACCELERATOR.test(accelerator) ? accelerator : undefined,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    click(item) {
      // Electron has flipped the tick, but the renderer's table decides.
      if (checked !== undefined) item.checked = checked
      source.run(id)
    },
  }
}

function itemsOf(menu: string, source: MenuSource): Item[] {
  return source.commands
    .filter((command) => command.menu === menu)
    .flatMap((command, index) => [
      ...(command.separatorBefore && index ? [SEPARATOR] : []),
      commandItem(command, source),
      ...(command.id === 'open' ? [recentMenu(source)] : []),
    ])
}

/** Replaces the default menu, whose Reload would discard the document and whose Undo is Chromium's, not ours. */
export function showMenus(source: MenuSource): void {
  const mac = process.platform === 'darwin'
  const roles = new Map<string, Item['role'][]>([
    ['File', [mac ? 'close' : 'quit']],
    // A text field on macOS gets these keys only through the menu.
    ['Edit', mac ? ['cut', 'copy', 'paste', 'selectAll'] : ['cut', 'copy', 'paste']],
    ['View', app.isPackaged ? ['togglefullscreen'] : ['togglefullscreen', 'toggleDevTools']],
  ])
  const labels = new Set([...source.commands.map(({ menu }) => menu), ...roles.keys()])
  const menus = [...labels].map((label): Item => {
    const builtIn = (roles.get(label) ?? []).map((role) => ({ role }))
    return { label: literal(label), submenu: joined(itemsOf(label, source), builtIn) }
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(mac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus))
}
