import { Check } from 'lucide-react'
import { Fragment, type JSX } from 'react'
import { isEnabled, runCommand, type Command } from '../controls/command'
import { useWorkbench } from '../controls/hooks'
import { keyLabel } from '../ui/format'
import { MenuItem, MenuSeparator } from '../ui/menu'
export function CommandItems({ commands }: { commands: readonly Command[] }): JSX.Element {
  const workbench = useWorkbench()
  return (
    <>
      {commands.map((command, i) => {
        const checked = command.checked?.(workbench.editor)
        return (
          <Fragment key={command.id}>
            {i > 0 && commands[i - 1]!.group !== command.group && <MenuSeparator />}
            <MenuItem
              {...(command.checked && { role: 'menuitemcheckbox', 'aria-checked': checked })}
              disabled={!isEnabled(command, workbench)}
              mark={checked && <Check />}
              hint={command.keys?.[0] && keyLabel(command.keys[0])}
              // After the menu has gone, so that a popup which the command opens keeps the focus.
              onSelect={() => queueMicrotask(() => runCommand(command, workbench))}
            >
              {command.label}
            </MenuItem>
          </Fragment>
        )
      })}
    </>
  )
}
