// Reads a file, for a preview or to build a map from it, away from the window.
import { expose } from 'comlink'
import { textOf } from '../../../shared/document/document'
import type { NamedBytes } from '../../../shared/host'
import type { ImportChoices, Preview } from '../../../shared/import/choices'
import { importMap, readSource } from '../../../shared/import/import'
import type { ImportNote } from '../../../shared/import/importer'

/** Without choices, it asks for a preview. */
export interface Order {
  file: NamedBytes
  choices?: ImportChoices
}

export interface Built {
  text: string
  notes: ImportNote[]
}

expose(async ({ file, choices }: Order, report: (share: number) => void): Promise<Preview | Built> => {
  const source = await readSource(file.name, file.bytes)
  const { geographic, lines, classes, credit, projection } = source
  if (!choices) return { geographic, lines, classes, credit, projection }
  let percent = -1
  const progress = (share: number): void => void (percent !== (percent = Math.floor(100 * share)) && report(share))
  const { doc, notes } = await importMap(source, { ...choices, progress })
  return { text: textOf(doc), notes }
})
