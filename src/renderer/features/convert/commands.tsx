import { TARGETS } from '../../../shared/rules/targets/list'
import type { Command, MapCommand } from '../../controls/command'
import { checkSettings } from '../../editor/check-settings'
import type { Editor } from '../../editor/editor'
import { ConvertForm } from './convert-form'

export function showConvert(editor: Editor): void {
  editor.edits.commitGesture()
  editor.popups.showDialog('Convert', <ConvertForm />)
}

export const CONVERT: MapCommand = {
  id: 'convert',
  label: 'Convert…',
  menu: 'File',
  group: 'convert',
  run: showConvert,
}

export const MADE_FOR_COMMANDS: Command[] = TARGETS.map(({ name, title, version }) => ({
  id: `made-for-${name}`,
  label: `Made for ${title} ${version}`,
  menu: 'Edit',
  group: 'targets',
  checked: () => checkSettings.getState().targets.includes(name),
  run: () =>
    checkSettings.setState(({ targets }) => ({
      targets: targets.includes(name) ? targets.filter((each) => each !== name) : [...targets, name],
    })),
}))
