import { ChevronDown, Menu as MenuIcon, Search } from 'lucide-react'
import type { JSX } from 'react'
import type { Command } from '../controls/command'
import { useCommandState } from './command-state'
import { isEnabled, keyLabel, runCommand, tooltip } from './keys'
import { commandById, COMMANDS, commandsInGroup, GROUP_TITLES, MENUS } from './commands'
import { host } from '../host'
import { isUnsaved, useEditor } from '../editor/editor'
import { returnAfterClick } from '../ui/focus'
import { IconButton } from '../ui/icon-button'
import { CommandItems, Menu, Submenu } from '../ui/menu'

/** The tools that show their names where there is room. */
const NAMED = new Set(['select', 'road', 'lane', 'link', 'junction', 'object', 'drive'].map((id) => `tool-${id}`))

export function Toolbar(): JSX.Element {
  useCommandState()
  const name = useEditor((state) => state.file?.name)
  return (
    <header className="toolbar">
      {!host.setMenus && <MainMenu />}
      <Buttons group="file" />
      {name !== undefined && (
        <>
          <Buttons group="history" />
          <Buttons group="tool" />
          <Buttons group="camera" />
          {Object.keys(GROUP_TITLES).map((group) => (
            <GroupMenu key={group} group={group} />
          ))}
          <button
            type="button"
            className="search"
            title="Go to an id, a name or a point"
            onClick={() => runCommand(commandById('go-to'))}
          >
            <Search />
            <span className="clip">{name}</span>
            <UnsavedDot />
            <span className="hint">{keyLabel('Mod+P')}</span>
          </button>
          <Buttons group="panels" />
        </>
      )}
    </header>
  )
}

/** Apart, so that a key does not have the whole toolbar rendered again. */
function UnsavedDot(): JSX.Element | false {
  const unsaved = useEditor(isUnsaved)
  return unsaved && <span className="unsaved" role="img" aria-label="Unsaved changes" title="Unsaved changes" />
}

function MainMenu(): JSX.Element {
  const inMenu = (menu: string): Command[] => COMMANDS.filter((command) => command.menu === menu)
  return (
    <Menu trigger={<IconButton icon={MenuIcon} label="Menu" />}>
      {MENUS.filter((menu) => inMenu(menu).length).map((menu) => (
        <Submenu key={menu} label={menu}>
          <CommandItems commands={inMenu(menu).filter(({ group }) => !GROUP_TITLES[group])} />
        </Submenu>
      ))}
    </Menu>
  )
}

function Buttons({ group }: { group: string }): JSX.Element {
  return (
    // A tool is chosen to work in the picture, so the XML pane does not get the keys back.
    <div className="toolbar-group" onClick={group === 'tool' ? undefined : returnAfterClick}>
      {commandsInGroup(group).map(
        (command) =>
          command.icon && (
            <IconButton
              key={command.id}
              icon={command.icon}
              label={command.label}
              title={tooltip(command)}
              disabled={!isEnabled(command)}
              aria-pressed={command.checked?.()}
              onClick={() => runCommand(command)}
            >
              {NAMED.has(command.id) && <span className="tool-name">{command.label}</span>}
            </IconButton>
          ),
      )}
    </div>
  )
}

function GroupMenu({ group }: { group: string }): JSX.Element | null {
  const commands = commandsInGroup(group)
  const trigger = (
    <button type="button" className="button quiet">
      {GROUP_TITLES[group]} <ChevronDown />
    </button>
  )
  return commands.length ? (
    <Menu trigger={trigger}>
      <CommandItems commands={commands} />
    </Menu>
  ) : null
}
