import { FORMATS } from '../../../shared/export/list'
import type { Command } from '../../controls/command'
import { commitGesture } from '../../editor/edits'
import { showDialog } from '../../ui/dialog'
import { ExportForm } from './export-form'

export const EXPORT_COMMANDS: Command[] = FORMATS.map((format) => {
  const name = `Export ${format.label} (.${format.extension})`
  return {
    id: `export-${format.extension}`,
    label: `${name}…`,
    menu: 'File',
    group: 'export',
    run() {
      commitGesture()
      showDialog(name, <ExportForm format={format} />)
    },
  }
})
