// A city has some hundred thousand lists of numbers, and a buffer is dear to make, hand over and free.

type List = Float32Array | Uint32Array | Uint8Array
interface ListType<T extends List> {
  new (buffer: ArrayBuffer, offset: number, length: number): T
  BYTES_PER_ELEMENT: number
}

/** Of every empty part. It is never handed over, so it can be shared. */
const EMPTY = new Map<unknown, List>()

/** Makes typed lists on one buffer, with room for so many words of four bytes. */
export class Pack {
  private readonly buffer: ArrayBuffer | undefined
  private used = 0

  constructor(words: number) {
    this.buffer = words ? new ArrayBuffer(4 * words) : undefined
  }

  list<T extends List>(Type: ListType<T>, values: readonly number[]): T {
    if (!this.buffer) {
      if (!EMPTY.has(Type)) EMPTY.set(Type, new Type(new ArrayBuffer(0), 0, 0))
      return EMPTY.get(Type) as T
    }
    const list = new Type(this.buffer, this.used, values.length)
    list.set(values)
    this.used += 4 * Math.ceil(list.byteLength / 4)
    return list
  }
}
