import { useThemeChoice } from './appearance'
import type { Command } from '../../controls/command'

const LABELS = { system: 'System Theme', light: 'Light Theme', dark: 'Dark Theme' }

export const THEME_COMMANDS: Command[] = (['system', 'light', 'dark'] as const).map((theme) => ({
  id: `theme-${theme}`,
  label: LABELS[theme],
  menu: 'View',
  group: 'theme',
  withoutMap: true,
  checked: () => useThemeChoice.getState().theme === theme,
  run: () => useThemeChoice.setState({ theme }),
}))
