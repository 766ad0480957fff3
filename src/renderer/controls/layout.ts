import { settings } from '../host/settings'

export type PanelName = 'side' | 'xml' | 'bottom'

export const useLayout = settings('layout', {
  /** Each group's panel sizes, in per cent. */
  sizes: {} as Record<string, Record<string, number>>,
  shown: { side: true, xml: true, bottom: true } as Record<PanelName, boolean>,
  tab: 'problems',
  wrapXml: true,
})

export function showPanel(name: PanelName, shown: boolean = true): void {
  if (useLayout.getState().shown[name] !== shown)
    useLayout.setState((state) => ({ shown: { ...state.shown, [name]: shown } }))
}

export function showTab(tab: string): void {
  useLayout.setState({ tab })
  showPanel('bottom')
}
