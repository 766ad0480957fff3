import { useEffect } from 'react'
import { host } from '../host'
import { useCommandState } from './command-state'
import { isEnabled, isTextKey, runFromNativeMenu } from './keys'
import { commandById, COMMANDS, fullLabel, MENUS } from './commands'

export function useNativeMenus(): void {
  const state = useCommandState()
  useEffect(() => {
    const commands = MENUS.flatMap((menu) => COMMANDS.filter((command) => command.menu === menu))
    const items = commands.map((command, i) => ({
      menu: command.menu,
      id: command.id,
      label: fullLabel(command),
      accelerator: command.keys?.find((keys) => !isTextKey(keys))?.replace('Mod', 'CmdOrCtrl'),
      enabled: isEnabled(command),
      checked: command.checked?.(),
      separatorBefore: commands[i - 1]?.menu === command.menu && commands[i - 1]?.group !== command.group,
    }))
    host.setMenus?.(items, (id) => runFromNativeMenu(commandById(id)))
  }, [state])
}
