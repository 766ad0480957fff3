import { settings } from '../../host/settings'

export const themeSettings = settings('theme', { theme: 'system' as 'system' | 'light' | 'dark' })

/** The size of the whole window, for a projector. */
export const zoomSettings = settings('zoom', { zoom: 1 })

/** Keeps the page's root element in line with these settings, and with the system's theme. */
export function applyAppearance(): void {
  const system = matchMedia('(prefers-color-scheme: dark)')
  const apply = (): void => {
    const [{ theme }, { dataset, style }] = [themeSettings.getState(), document.documentElement]
    dataset.theme = theme !== 'system' ? theme : system.matches ? 'dark' : 'light'
    style.setProperty('--zoom', String(zoomSettings.getState().zoom))
  }
  apply()
  system.addEventListener('change', apply)
  themeSettings.subscribe(apply)
  zoomSettings.subscribe(apply)
}
