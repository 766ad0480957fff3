// Does one conversion, away from the window.
import { expose } from 'comlink'
import type { Conversion, ConvertOptions } from '../../../shared/convert/conversion'
import { convert } from '../../../shared/convert/convert'
import { gravestFirst, summaryOf } from '../../../shared/diff/summary'
import { parseDocument, textOf } from '../../../shared/document/document'
import { inlinePool } from '../../../shared/engine/pool'

export type Choice = Pick<ConvertOptions, 'revision' | 'target'>

export interface Order extends Choice {
  text: string
}

/** A document's keys mean nothing in another thread, so it comes back as text. */
export interface Converted extends Pick<Conversion, 'kept' | 'restored' | 'left'> {
  /** Absent where the map is as it should be already. */
  text: string | undefined
  summary: string
  /** One line for each change of meaning. */
  changes: string[]
}

expose(async ({ text, ...choice }: Order, progress: (share: number) => void): Promise<Converted> => {
  const before = parseDocument(text)
  const { doc, changes, kept, restored, left } = await convert(before, inlinePool, { ...choice, progress })
  return {
    text: doc === before ? undefined : textOf(doc),
    summary: summaryOf(changes),
    changes: gravestFirst(changes).map(({ message }) => message),
    kept,
    restored,
    left,
  }
})
