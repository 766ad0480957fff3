import { settings } from '../host/settings'

export type PanelName = 'side' | 'xml' | 'bottom'

/** Of the bottom panel. Settings and lessons hold these names. */
export const TABS = ['problems', 'heal', 'profile', 'cross-section', 'explain', 'changes'] as const
export type TabName = (typeof TABS)[number] | 'import'

export const layoutSettings = settings('layout', {
  /** Each group's panel sizes, in per cent. */
  sizes: {} as Record<string, Record<string, number>>,
  shown: { side: true, xml: true, bottom: true } as Record<PanelName, boolean>,
  tab: 'problems',
  wrapXml: true,
})

export function showPanel(name: PanelName, shown: boolean = true): void {
  if (layoutSettings.getState().shown[name] !== shown)
    layoutSettings.setState((state) => ({ shown: { ...state.shown, [name]: shown } }))
}

export function showTab(tab: TabName): void {
  layoutSettings.setState({ tab })
  showPanel('bottom')
}
