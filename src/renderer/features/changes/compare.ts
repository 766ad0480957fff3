// File › Compare With: another map that the open one is held against.
import { create } from 'zustand'
import type { MapDocument } from '../../../shared/document/document'
import { openMap } from '../../../shared/document/file'
import { orReason } from '../../../shared/refusal'
import type { Command } from '../../controls/command'
import { host } from '../../host'
import { useEditor } from '../../editor/editor'
import { valueOrSay } from '../../editor/workbench'
import { showTab } from '../../controls/layout'
import { notify } from '../../ui/notices'
import { paletteOf } from '../../viewport/palette'
import { useView } from '../../viewport/settings'

export const GHOST_LAYER = 'ghost'

export const ghostColour = (dark: boolean): string => paletteOf(dark).inks.info

export const useCompared = create<{ other?: { name: string; doc: MapDocument } }>(() => ({}))

export const COMPARE_COMMANDS: Command[] = [
  { id: 'compare', label: 'Compare With…', menu: 'File', group: 'compare', run: compareWith },
  {
    id: 'stop-comparing',
    label: 'Stop Comparing',
    menu: 'File',
    group: 'compare',
    enabled: () => !!useCompared.getState().other,
    run: stopComparing,
  },
]

export async function compareWith(): Promise<void> {
  const { opened } = useEditor.getState()
  const file = valueOrSay(await host.pickFile({ description: 'OpenDRIVE', extensions: ['xodr', 'xodrz', 'xml', 'gz'] }))
  if (!file || useEditor.getState().opened !== opened) return
  const map = orReason(() => openMap(file.bytes))
  if (typeof map === 'string') return notify(`${file.name} cannot be compared. ${map}`, 'error')

  stopComparing()
  useCompared.setState({ other: { name: file.name, doc: map.doc } })
  stopWatching = useEditor.subscribe((state) => state.opened === opened || stopComparing())
  useView.setState(({ layersOff }) => ({ layersOff: layersOff.filter((id) => id !== GHOST_LAYER) }))
  showTab('changes')
}

let stopWatching: (() => void) | undefined

export function stopComparing(): void {
  stopWatching?.()
  useCompared.setState({ other: undefined })
}
