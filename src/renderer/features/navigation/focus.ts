// Tab is the XML pane's own key, so the keyboard needs another way from panel to panel.
import type { Command } from '../../controls/command'

const PANELS = 'main section:is(.pane, .viewport):not([inert] *)'
/** What a panel is for comes before its other controls. */
const TARGETS = [
  '.native-edit-context, textarea.inputarea, [role=application], [role=tree], [role=tab][aria-selected=true]',
  'input, select, button:enabled',
]

function step(by: 1 | -1): void {
  const answer = document.querySelector<HTMLElement>('[role=dialog].aside button')
  if (answer) return answer.focus()
  const panels = [...document.querySelectorAll(PANELS)]
  const here = panels.findIndex((panel) => panel.contains(document.activeElement))
  const start = here < 0 ? -Math.max(0, by) : here
  const targets = panels.flatMap((_, i) => {
    const panel = panels.at((start + by * (i + 1)) % panels.length)!
    return TARGETS.flatMap((selector) => panel.querySelector<HTMLElement>(selector) ?? [])
  })
  targets[0]?.focus()
}

export const FOCUS_COMMANDS: Command[] = [
  { id: 'next-panel', label: 'Next Panel', menu: 'Go', group: 'focus', keys: ['F6'], run: () => step(1) },
  {
    id: 'previous-panel',
    label: 'Previous Panel',
    menu: 'Go',
    group: 'focus',
    keys: ['Shift+F6'],
    run: () => step(-1),
  },
]
