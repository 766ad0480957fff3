import { Redo2, Undo2 } from 'lucide-react'
import { useEditor } from '../../editor/editor'
import { redo, undo } from '../../editor/edits'
import { useFollow } from '../../editor/follow'
import type { Command } from '../../controls/command'
import { deleteSelection } from '../../editor/delete'
import { ROAD_COMMANDS } from './road-commands'

const menu = 'Edit'

export const EDIT_COMMANDS: Command[] = [
  {
    id: 'undo',
    label: 'Undo',
    menu,
    group: 'history',
    keys: ['Mod+Z'],
    icon: Undo2,
    enabled() {
      const { history, doc, file } = useEditor.getState()
      // A gesture that is under way can be undone before it is a step.
      return history.done.length > 0 || doc !== (history.doc ?? file?.map.doc)
    },
    run: undo,
  },
  {
    id: 'redo',
    label: 'Redo',
    menu,
    group: 'history',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    icon: Redo2,
    enabled: () => useEditor.getState().history.undone.length > 0,
    run: redo,
  },
  {
    id: 'delete',
    label: 'Delete',
    menu,
    group: 'selection',
    keys: ['Delete', 'Backspace'],
    enabled: () => useEditor.getState().selection.length > 0,
    run: () => deleteSelection(),
  },
  ...ROAD_COMMANDS,
  {
    id: 'follow',
    label: 'Neighbours Follow Edits',
    menu,
    group: 'options',
    checked: () => useFollow.getState().follow,
    run: () => useFollow.setState(({ follow }) => ({ follow: !follow })),
  },
]
