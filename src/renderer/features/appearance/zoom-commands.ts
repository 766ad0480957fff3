import { useZoom } from '../../ui/appearance'
import type { Command } from '../../controls/command'

const STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

function zoomCommand(id: string, label: string, keys: string[], next: (zoom: number) => number | undefined): Command {
  const run = (): void => useZoom.setState(({ zoom }) => ({ zoom: next(zoom) ?? zoom }))
  return { id, label, menu: 'View', group: 'zoom', keys, withoutMap: true, run }
}

export const ZOOM_COMMANDS: Command[] = [
  zoomCommand('zoom-in', 'Zoom Window In', ['Mod+=', 'Mod++'], (zoom) => STEPS.find((step) => step > zoom)),
  zoomCommand('zoom-out', 'Zoom Window Out', ['Mod+-'], (zoom) => STEPS.findLast((step) => step < zoom)),
  zoomCommand('zoom-reset', 'Reset Window Zoom', ['Mod+0'], () => 1),
]
