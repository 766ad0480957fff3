import { FilePlus2, FolderOpen, Save } from 'lucide-react'
import { host } from '../../host'
import { openExample } from '../start/example'
import { showNewMap } from '../start/new-map'
import { reload } from '../../editor/disk'
import { isUnsaved, useEditor } from '../../editor/editor'
import { close, open, save } from '../../editor/workbench'
import type { Command } from '../../controls/command'

const menu = 'File'

function mayReload(): boolean {
  const state = useEditor.getState()
  return !!state.file?.ref?.stamp && isUnsaved(state)
}

export const FILE_COMMANDS: Command[] = [
  {
    id: 'new',
    label: 'New…',
    menu,
    group: 'file',
    keys: ['Mod+N'],
    icon: FilePlus2,
    withoutMap: true,
    run: () => showNewMap(),
  },
  {
    id: 'open',
    label: 'Open…',
    menu,
    group: 'file',
    keys: ['Mod+O'],
    icon: FolderOpen,
    withoutMap: true,
    run: () => host.pickMap().then(open),
  },
  { id: 'save', label: 'Save', menu, group: 'file', keys: ['Mod+S'], icon: Save, run: () => save() },
  { id: 'save-as', label: 'Save As…', menu, group: 'file', keys: ['Mod+Shift+S'], run: () => save('saveAs') },
  { id: 'reload', label: 'Reload from Disk', menu, group: 'file', enabled: mayReload, run: reload },
  { id: 'close', label: 'Close Map', menu, group: 'file', run: close },
  { id: 'example', label: 'Open the Example', menu: 'Help', group: 'learn', withoutMap: true, run: openExample },
]
