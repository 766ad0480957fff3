import { blockByKey } from '../../../shared/document/document'
import { select, useEditor } from '../../editor/editor'
import { performOrSay } from '../../editor/edits'
import { hasRoads, selectedRoads, wholeBlocks } from '../../editor/selected-roads'
import { useHidden } from '../../viewport/settings'
import type { Command } from '../../controls/command'
import { deleteSelection } from '../../editor/delete'
import { copyPosition, copyRoads, cutRoads, duplicateRoads, pasteRoads, saveSelection } from './clipboard'
import { renameable, showMove, showRename } from './dialogs'
import { canMerge, mergeSelection, splitHere } from './split-merge'

const menu = 'Edit'
const roads = { menu, group: 'roads', enabled: hasRoads } as const
const clipboard = { ...roads, group: 'clipboard' }

/** Marked text, as in the list of problems, keeps Ctrl+C. */
function canCopy(): boolean {
  const marked = getSelection()
  return hasRoads() && (!marked || marked.isCollapsed || !!marked.anchorNode?.parentElement?.closest('.monaco-editor'))
}

function inRoad(): boolean {
  const { doc, selection } = useEditor.getState()
  return selection.some(({ key }) => blockByKey(doc, key)?.name === 'road')
}

function selectAll(): void {
  const { keys: hidden } = useHidden.getState()
  const shown = useEditor.getState().doc.blocks.filter(({ name, key }) => name === 'road' && !hidden.has(key))
  select(
    shown.map(({ key }) => ({ key, path: '' })),
    'viewport',
  )
}

export const ROAD_COMMANDS: Command[] = [
  {
    id: 'delete-road',
    label: 'Delete Whole Road',
    menu,
    group: 'selection',
    keys: ['Shift+Delete'],
    enabled: () => inRoad() && useEditor.getState().selection.some(({ path }) => path),
    run: () => deleteSelection(wholeBlocks()),
  },
  {
    id: 'rename',
    label: 'Rename…',
    menu,
    group: 'selection',
    keys: ['F2'],
    enabled: () => !!renameable(),
    run: showRename,
  },
  { id: 'select-all', label: 'Select All Roads', menu, group: 'all', keys: ['Mod+A'], run: selectAll },
  { ...roads, id: 'split-road', label: 'Split Road Here', keys: ['S'], enabled: inRoad, run: splitHere },
  { ...roads, id: 'merge-roads', label: 'Merge Roads', enabled: canMerge, run: mergeSelection },
  {
    ...roads,
    id: 'reverse-roads',
    label: 'Reverse Roads',
    run: () => performOrSay('Reverse', [{ action: 'reverse-road', roads: selectedRoads() }], { select: wholeBlocks }),
  },
  { ...roads, id: 'move-roads', label: 'Move or Rotate…', keys: ['G'], run: showMove },
  { ...roads, id: 'duplicate-roads', label: 'Duplicate Roads', keys: ['Mod+D'], run: duplicateRoads },
  { ...clipboard, id: 'cut-roads', label: 'Cut Roads', keys: ['Mod+X'], enabled: canCopy, run: cutRoads },
  { ...clipboard, id: 'copy-roads', label: 'Copy Roads', keys: ['Mod+C'], enabled: canCopy, run: copyRoads },
  { id: 'paste-roads', label: 'Paste Roads', menu, group: 'clipboard', keys: ['Mod+V'], run: () => pasteRoads(false) },
  { id: 'paste-in-place', label: 'Paste in Place', menu, group: 'clipboard', run: () => pasteRoads(true) },
  { ...clipboard, id: 'copy-position', label: 'Copy Position', enabled: inRoad, run: copyPosition },
  { ...clipboard, id: 'save-selection', label: 'Save Selection as a Map…', run: saveSelection },
]
