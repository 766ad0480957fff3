import { Columns2, Focus, Map as MapIcon, Maximize } from 'lucide-react'
import type { Command } from '../../controls/command'
import { useEditor } from '../../editor/editor'
import { hasRoads } from '../../editor/selected-roads'
import { selectWhole, wholes } from './select-whole'
import { COLOUR_MODES, colourMode } from '../../viewport/colours/list'
import { useStage } from '../../viewport/current'
import { frameAll, frameSelection } from '../../viewport/framing'
import { LAYERS } from '../../app/layers'
import { OVERLAYS } from '../../viewport/overlays/list'
import { saveImage } from './save-image'
import { useHidden, useView } from '../../viewport/settings'
import { hideSelection, isolateSelection, showAll } from './visibility'

const menu = 'View'
const view = useView.getState
const hasStage = (): boolean => useStage.getState().stage !== undefined

function flag(
  name: 'split' | 'wireframe' | 'markers' | 'statistics',
): Pick<Command, 'id' | 'menu' | 'checked' | 'run'> {
  return {
    id: `toggle-${name}`,
    menu,
    checked: () => view()[name],
    run: () => useView.setState({ [name]: !view()[name] }),
  }
}

function toggleIn(list: 'overlays' | 'layersOff', id: string): void {
  const ids = view()[list]
  useView.setState({ [list]: ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id] })
}

function toggleTop(): void {
  const camera = useStage.getState().stage?.panes.main
  // Coming back to a 3D view that looks straight down would seem to do nothing.
  if (camera?.top && camera.tilt < 0.1) camera.resetDirection()
  useView.setState(({ top, split }) => ({ top: split || !top, split: false }))
}

export const VIEW_COMMANDS: Command[] = [
  {
    id: 'top-view',
    label: 'Top View',
    menu,
    group: 'camera',
    keys: ['7'],
    icon: MapIcon,
    checked: () => view().top && !view().split,
    run: toggleTop,
  },
  { ...flag('split'), label: 'Top and 3D Side by Side', group: 'camera', keys: ['8'], icon: Columns2 },
  {
    id: 'frame-selection',
    label: 'Frame Selection',
    menu,
    group: 'camera',
    keys: ['F'],
    icon: Focus,
    enabled: () => useEditor.getState().selection.length > 0,
    run: frameSelection,
  },
  { id: 'frame-all', label: 'Frame All', menu, group: 'camera', keys: ['Home'], icon: Maximize, run: frameAll },
  {
    id: 'select-whole',
    label: 'Select Whole Road or Junction',
    menu: 'Edit',
    group: 'selection',
    keys: ['W'],
    enabled: () => wholes().length > 0,
    run: selectWhole,
  },
  { id: 'hide', label: 'Hide', menu, group: 'visibility', keys: ['H'], enabled: hasRoads, run: hideSelection },
  {
    id: 'isolate',
    label: 'Isolate',
    menu,
    group: 'visibility',
    keys: ['Shift+H'],
    enabled: hasRoads,
    run: isolateSelection,
  },
  {
    id: 'show-all',
    label: 'Show All',
    menu,
    group: 'visibility',
    keys: ['Alt+H'],
    enabled: () => useHidden.getState().keys.size > 0,
    run: showAll,
  },
  ...COLOUR_MODES.map((mode): Command => ({
    id: `colours-${mode.id}`,
    label: mode.label,
    menu,
    group: 'colours',
    checked: () => colourMode(view().colours) === mode,
    run: () => useView.setState({ colours: mode.id }),
  })),
  ...OVERLAYS.map(({ id, label }): Command => ({
    id: `overlay-${id}`,
    label,
    menu,
    group: 'overlays',
    checked: () => view().overlays.includes(id),
    run: () => toggleIn('overlays', id),
  })),
  { ...flag('wireframe'), label: 'Wireframe', group: 'overlays' },
  { ...flag('statistics'), label: 'Statistics', group: 'overlays' },
  ...LAYERS.map(({ id, label }): Command => ({
    id: `layer-${id}`,
    label,
    menu,
    group: 'layers',
    checked: () => !view().layersOff.includes(id),
    run: () => toggleIn('layersOff', id),
  })),
  { ...flag('markers'), label: 'Problem Markers', group: 'layers' },
  {
    id: 'save-image',
    label: 'Save View as PNG…',
    menu: 'File',
    group: 'export',
    enabled: hasStage,
    run: () => saveImage(useStage.getState().stage!),
  },
]
