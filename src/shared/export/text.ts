// What the text formats share.

/** To a tenth of a millimetre, unless told otherwise. Never -0, and 0 for what is not a number. */
export const short = (value: number, per: number = 1e4): number =>
  Number.isFinite(value) ? Math.round(value * per) / per + 0 : 0

export const hex = (colour: number): string => colour.toString(16).padStart(6, '0')

/** As UTF-8, in chunks that are worth a write. */
export function* encoded(paragraphs: Iterable<string>): Generator<Uint8Array> {
  const encoder = new TextEncoder()
  let text = ''
  for (const paragraph of paragraphs) {
    if ((text += paragraph).length < 1 << 18) continue
    yield encoder.encode(text)
    text = ''
  }
  yield encoder.encode(text)
}

/** A JSON object whose last member is a long list, with one entry to a line. */
export function* jsonWithList(head: object, name: string, entries: Iterable<unknown>): Generator<string> {
  yield `${JSON.stringify(head).slice(0, -1)},"${name}":[`
  let comma = ''
  for (const entry of entries) {
    yield `${comma}\n${JSON.stringify(entry)}`
    comma = ','
  }
  yield '\n]}\n'
}
