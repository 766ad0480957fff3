import { FORMATS } from '../../../shared/export/list'
import type { Command } from '../../controls/command'
import { ExportForm } from './export-form'

export const EXPORT_COMMANDS: Command[] = FORMATS.map((format) => {
  const name = `Export ${format.label} (.${format.extension})`
  return {
    id: `export-${format.extension}`,
    label: `${name}…`,
    menu: 'File',
    group: 'export',
    run(editor) {
      editor.edits.commitGesture()
      editor.popups.showDialog(name, <ExportForm format={format} />)
    },
  }
})
