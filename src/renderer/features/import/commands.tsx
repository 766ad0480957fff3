import type { NamedBytes, Result } from '../../../shared/host'
import { IMPORT_EXTENSIONS } from '../../../shared/import/list'
import type { Command } from '../../controls/command'
import type { Workbench } from '../../editor/workbench'
import { ImportForm } from './import-form'

/** File pickers go by what follows the last dot. */
const KIND = {
  description: 'OpenStreetMap, tracks and centre lines',
  extensions: [...IMPORT_EXTENSIONS.map((extension) => extension.replace(/^.*\./, '')), 'gz'],
}

export const IMPORT: Command = {
  id: 'import',
  label: 'Import…',
  menu: 'File',
  group: 'file',
  runInWindow: async (workbench) => showImport(workbench, await workbench.services.host.pickFile(KIND)),
}

let shown = 0

export function showImport({ services, editor }: Workbench, result: Result<NamedBytes>): void {
  const file = services.notices.valueOrSay(result)
  if (!file) return
  editor?.edits.commitGesture()
  // A file of the same name that is dropped on the dialog gets a new form too.
  const form = <ImportForm key={shown++} file={{ name: file.name, bytes: file.bytes }} />
  services.popups.showDialog(`Import ${file.name}`, form)
}
