import type { Command } from '../../controls/command'
import { themeSettings, zoomSettings } from './appearance'

const STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2]

function zoomCommand(id: string, label: string, keys: string[], next: (zoom: number) => number | undefined): Command {
  const runInWindow = (): void => zoomSettings.setState(({ zoom }) => ({ zoom: next(zoom) ?? zoom }))
  return { id, label, menu: 'View', group: 'zoom', keys, runInWindow }
}

const THEMES = { system: 'System Theme', light: 'Light Theme', dark: 'Dark Theme' }

export const APPEARANCE_COMMANDS: Command[] = [
  zoomCommand('zoom-in', 'Zoom Window In', ['Mod+=', 'Mod++'], (zoom) => STEPS.find((step) => step > zoom)),
  zoomCommand('zoom-out', 'Zoom Window Out', ['Mod+-'], (zoom) => STEPS.findLast((step) => step < zoom)),
  zoomCommand('zoom-reset', 'Reset Window Zoom', ['Mod+0'], () => 1),
  ...(['system', 'light', 'dark'] as const).map((theme): Command => ({
    id: `theme-${theme}`,
    label: THEMES[theme],
    menu: 'View',
    group: 'theme',
    checked: () => themeSettings.getState().theme === theme,
    runInWindow: () => themeSettings.setState({ theme }),
  })),
]
