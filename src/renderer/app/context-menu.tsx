import { Lightbulb } from 'lucide-react'
import type { JSX } from 'react'
import { useContextMenu } from '../ui/popups'
import { isEnabled } from './keys'
import { commandsInGroup } from './commands'
import { findingsAtSelection } from '../features/problems/commands'
import { openFixes } from '../editor/problems'
import { CommandItems, MenuAt, MenuItem, MenuSeparator } from '../ui/menu'

const MOST_FINDINGS = 5
/** The groups of commands that act on what was clicked. */
const GROUPS = ['explain', 'roads', 'clipboard', 'camera', 'visibility', 'selection']

export function ContextMenu(): JSX.Element | null {
  const at = useContextMenu((state) => state.at)
  if (!at) return null
  const findings = findingsAtSelection().slice(0, MOST_FINDINGS)
  const commands = GROUPS.flatMap(commandsInGroup).filter(
    (command) => (command.group !== 'camera' || command.id.startsWith('frame')) && isEnabled(command),
  )
  return (
    <MenuAt {...at} label="Selection" side="right" onClose={() => useContextMenu.setState({ at: undefined })}>
      {findings.map((finding, i) => (
        <MenuItem key={i} mark={<Lightbulb />} onSelect={() => setTimeout(openFixes, 0, finding, at.x, at.y)}>
          {finding.fixes[0] ? `${finding.fixes[0].title}…` : finding.message}
        </MenuItem>
      ))}
      {findings.length > 0 && <MenuSeparator />}
      <CommandItems commands={commands} />
    </MenuAt>
  )
}
