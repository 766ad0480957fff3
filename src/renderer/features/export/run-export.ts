import { positionOfKey, textOf } from '../../../shared/document/document'
import type { Format } from '../../../shared/export/format'
import type { ExportSettings } from '../../../shared/export/settings'
import { withExtension } from '../../../shared/host/common'
import { checkOptions } from '../../editor/check-settings'
import type { Editor } from '../../editor/editor'
import { runOnce } from '../../editor/workers/run-once'
import type { Delivery, Order } from './worker'

const NAMED_OMISSIONS = 3

export interface Wish {
  format: Format
  settings: ExportSettings
  onlySelection: boolean
}

/** Exports, and asks for a name. Nothing is written until all is ready. Resolves to whether it was. */
export async function runExport(
  editor: Editor,
  { format, settings, onlySelection }: Wish,
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<boolean> {
  const { doc, selection } = editor
  const { extension, companion } = format
  let delivery: Promise<Delivery> | undefined
  const encode = async (fileName: string): Promise<Uint8Array> => {
    // A second call brings the name that the user chose. Only a file that names its companion depends on that.
    if (delivery && !companion) return (await delivery).contents[0]!
    const positions = onlySelection ? selection.map(({ key }) => positionOfKey(doc, key)) : undefined
    const options = {
      ...settings,
      fileName,
      companionName: companion && withExtension(fileName, companion),
      check: checkOptions(),
    }
    report(0)
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    const order: Order = { text: textOf(doc), extension, positions, options }
    // By a second call the picker has emptied the chosen file, so cancelling would leave nothing in it.
    delivery = runOnce<Order, Delivery>(worker, order, report, delivery ? undefined : signal)
    return (await delivery).contents[0]!
  }
  const companions = companion ? [{ extension: companion, encode: async () => (await delivery!).contents[1]! }] : []
  const saved = editor.notices.valueOrSay(
    await editor.host.exportFile(editor.saving.exportName(extension), encode, companions),
  )
  if (!saved) return false
  const { omissions } = await delivery!
  const more = omissions.length > NAMED_OMISSIONS ? [`and ${omissions.length - NAMED_OMISSIONS} more`] : []
  if (omissions.length)
    editor.notices.say(
      `Exported ${saved.name}, but ${[...omissions.slice(0, NAMED_OMISSIONS), ...more].join('; ')}.`,
      'error',
    )
  else editor.notices.say(`Exported ${saved.name}.`)
  return true
}
