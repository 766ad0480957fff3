import { FolderOpen, Save } from 'lucide-react'
import type { Command } from '../../controls/command'
import type { Editor } from '../../editor/editor'
import { isUnsaved } from '../../editor/state'

const menu = 'File'

function mayReload(editor: Editor): boolean {
  const state = editor.state.getState()
  return !!state.file.ref?.stamp && isUnsaved(state)
}

export const FILE_COMMANDS: Command[] = [
  {
    id: 'open',
    label: 'Open…',
    menu,
    group: 'file',
    keys: ['Mod+O'],
    icon: FolderOpen,
    runInWindow: (workbench) => workbench.pickMap(),
  },
  { id: 'save', label: 'Save', menu, group: 'file', keys: ['Mod+S'], icon: Save, run: ({ saving }) => saving.save() },
  {
    id: 'save-as',
    label: 'Save As…',
    menu,
    group: 'file',
    keys: ['Mod+Shift+S'],
    run: ({ saving }) => saving.save('saveAs'),
  },
  {
    id: 'reload',
    label: 'Reload from Disk',
    menu,
    group: 'file',
    enabled: mayReload,
    run: ({ disk }) => disk.reload(),
  },
  { id: 'close', label: 'Close Map', menu, group: 'file', run: (_, workbench) => workbench.close() },
]
