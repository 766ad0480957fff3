import { create } from 'zustand'
import { settings } from '../../host/settings'

const system = matchMedia('(prefers-color-scheme: dark)')

export const useThemeChoice = settings('theme', { theme: 'system' as 'system' | 'light' | 'dark' })

/** For what CSS cannot colour: the viewport, the plots and the XML pane. */
export const useTheme = create(() => ({ dark: system.matches }))

function apply(): void {
  const { theme } = useThemeChoice.getState()
  const dark = theme === 'system' ? system.matches : theme === 'dark'
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
  useTheme.setState({ dark })
}

apply()
system.addEventListener('change', apply)
useThemeChoice.subscribe(apply)
