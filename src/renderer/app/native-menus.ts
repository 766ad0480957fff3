import { useEffect } from 'react'
import { isEnabled } from '../controls/command'
import { useWorkbench } from '../controls/hooks'
import { useCommandState } from './command-state'
import { commandById, COMMANDS, fullLabel, MENUS } from './commands'
import { isTextKey, runFromNativeMenu } from './keys'

/** A component of its own, so that a change in a command's state renders nothing else. */
export function NativeMenus(): null {
  const workbench = useWorkbench()
  const state = useCommandState()
  useEffect(() => {
    const commands = MENUS.flatMap((menu) => COMMANDS.filter((command) => command.menu === menu))
    const items = commands.map((command, i) => ({
      menu: command.menu,
      id: command.id,
      label: fullLabel(command),
      accelerator: command.keys?.find((keys) => !isTextKey(keys))?.replace('Mod', 'CmdOrCtrl'),
      enabled: isEnabled(command, workbench),
      checked: command.checked?.(workbench.editor),
      separatorBefore: commands[i - 1]?.menu === command.menu && commands[i - 1]?.group !== command.group,
    }))
    workbench.services.host.setMenus?.(items, (id) => runFromNativeMenu(commandById(id), workbench))
  }, [state, workbench])
  return null
}
