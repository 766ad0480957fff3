import { FilePlus2 } from 'lucide-react'
import type { Command } from '../../controls/command'
import type { Workbench } from '../../editor/workbench'
import { showNewMap } from './new-map'

export const NEW_MAP: Command = {
  id: 'new',
  label: 'New…',
  menu: 'File',
  group: 'file',
  keys: ['Mod+N'],
  icon: FilePlus2,
  runInWindow: ({ services }) => showNewMap(services.popups),
}

export const EXAMPLE: Command = {
  id: 'example',
  label: 'Open the Example',
  menu: 'Help',
  group: 'learn',
  runInWindow: openExample,
}

export async function openExample(workbench: Workbench): Promise<void> {
  const { default: text } = await import('../../../../resources/examples/hillside.xodr?raw')
  await workbench.openUntitled('hillside.xodr', text)
}
