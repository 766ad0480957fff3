import { PanelBottom, PanelLeft, PanelRight } from 'lucide-react'
import type { Command } from '../controls/command'
import { layoutSettings, showPanel, showTab, type PanelName } from '../controls/layout'
import { BOTTOM_TABS } from './bottom-tabs'

function toggle(name: PanelName, label: string, keys: string, icon: Command['icon']): Command {
  const checked = (): boolean => layoutSettings.getState().shown[name]
  return {
    id: `toggle-${name}`,
    label,
    menu: 'View',
    group: 'panels',
    keys: [keys],
    icon,
    checked,
    run: () => showPanel(name, !checked()),
  }
}

export const PANEL_COMMANDS: Command[] = [
  toggle('side', 'Outline and Inspector', 'Mod+B', PanelLeft),
  toggle('bottom', 'Bottom Panel', 'Mod+J', PanelBottom),
  toggle('xml', 'XML Pane', 'Mod+E', PanelRight),
  ...BOTTOM_TABS.map(({ id, title, when }): Command => ({
    id: `show-${id}`,
    label: `Show ${title}`,
    menu: 'View',
    group: 'tabs',
    enabled: when,
    run: () => showTab(id),
  })),
  {
    id: 'wrap-xml',
    label: 'Wrap Long XML Lines',
    menu: 'View',
    group: 'xml',
    keys: ['Alt+Z'],
    checked: () => layoutSettings.getState().wrapXml,
    run: () => layoutSettings.setState(({ wrapXml }) => ({ wrapXml: !wrapXml })),
  },
]
