import { Redo2, Undo2 } from 'lucide-react'
import type { Command } from '../../controls/command'
import { deleteSelection } from '../../editor/delete'
import { followSettings } from '../../editor/follow'
import { viewOf } from '../../viewport/view'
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
    enabled(editor) {
      if (viewOf(editor).clicks?.exist()) return true
      const { history, doc, file } = editor.state.getState()
      // A gesture that is under way can be undone before it is a step.
      return history.done.length > 0 || doc !== (history.doc ?? file.map.doc)
    },
    run(editor) {
      const { clicks } = viewOf(editor)
      if (clicks?.exist()) clicks.takeBack()
      else editor.edits.undo()
    },
  },
  {
    id: 'redo',
    label: 'Redo',
    menu,
    group: 'history',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    icon: Redo2,
    enabled: (editor) => editor.state.getState().history.undone.length > 0,
    run: ({ edits }) => edits.redo(),
  },
  {
    id: 'delete',
    label: 'Delete',
    menu,
    group: 'selection',
    keys: ['Delete', 'Backspace'],
    enabled: (editor) => editor.selection.length > 0,
    run: (editor) => deleteSelection(editor),
  },
  ...ROAD_COMMANDS,
  {
    id: 'follow',
    label: 'Neighbours Follow Edits',
    menu,
    group: 'options',
    checked: () => followSettings.getState().follow,
    run: () => followSettings.setState(({ follow }) => ({ follow: !follow })),
  },
]
