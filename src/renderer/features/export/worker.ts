// Does one export from start to end, away from the window.
import { expose, transfer } from 'comlink'
import { parseDocument } from '../../../shared/document/document'
import { exportMap, type ExportOptions } from '../../../shared/engine/export-map'
import { inlinePool } from '../../../shared/engine/pool'
import { bytesOf } from '../../../shared/export/format'
import { formatOf } from '../../../shared/export/list'

export interface Order {
  text: string
  extension: string
  /** Of the chosen blocks. Keys mean nothing in another thread. */
  positions: number[] | undefined
  options: Omit<ExportOptions, 'keys' | 'progress' | 'signal'>
}

export interface Delivery {
  contents: Uint8Array[]
  omissions: string[]
}

expose(async ({ text, extension, positions, options }: Order, report: (share: number) => void): Promise<Delivery> => {
  const doc = parseDocument(text)
  const keys = positions && new Set(positions.flatMap((position) => doc.blocks[position]?.key ?? []))
  const progress = (done: number, total: number): void => report(done / total)
  const { files, omissions } = await exportMap(doc, formatOf(`.${extension}`)!, inlinePool, {
    ...options,
    keys,
    progress,
  })
  const contents = files.map(bytesOf)
  return transfer(
    { contents, omissions },
    contents.map(({ buffer }) => buffer),
  )
})
