import { create } from 'zustand'

const dark = matchMedia('(prefers-color-scheme: dark)')

/** For what CSS cannot colour: the viewport, the plots and the XML pane. */
export const useTheme = create(() => ({ dark: dark.matches }))

dark.addEventListener('change', () => useTheme.setState({ dark: dark.matches }))
