// A large map's meshes have some hundred thousand typed lists. They share buffers, since each buffer is costly to make.

export type List = Float32Array | Uint32Array | Int32Array | Uint8Array | Int8Array
export interface ListType<T extends List> {
  new (buffer: ArrayBuffer, offset: number, length: number): T
  BYTES_PER_ELEMENT: number
}

/** Bytes. A whole buffer stays in memory for as long as any of its lists does. */
export const SHARED_BUFFER = 2 ** 16

/** One empty list of each type, which all meshes share. */
const EMPTY = new Map<unknown, List>()

function emptyList<T extends List>(Type: ListType<T>): T {
  return (EMPTY.get(Type) ?? EMPTY.set(Type, new Type(new ArrayBuffer(0), 0, 0)).get(Type)) as T
}

/** Makes typed lists, one after another on the same buffer until that is full. */
export class Pack {
  private buffer: ArrayBuffer | undefined
  private used = 0
  private free = 0

  /** A new buffer has at least so many bytes. */
  constructor(private readonly least: number = 0) {}

  /** Makes sure that the next so many words of four bytes fit on one buffer. */
  reserve(words: number): void {
    if (4 * words <= this.free) return
    this.buffer = new ArrayBuffer((this.free = Math.max(4 * words, this.least)))
    this.used = 0
  }

  zeros<T extends List>(Type: ListType<T>, length: number): T {
    if (!length) return emptyList(Type)
    const words = Math.ceil((length * Type.BYTES_PER_ELEMENT) / 4)
    this.reserve(words)
    const list = new Type(this.buffer!, this.used, length)
    this.used += 4 * words
    this.free -= 4 * words
    return list
  }

  list<T extends List>(Type: ListType<T>, values: ArrayLike<number>): T {
    const list = this.zeros(Type, values.length)
    if (values.length) list.set(values)
    return list
  }
}

/** For lists that are soon dropped, and never leave their thread. */
export const scratch = new Pack(SHARED_BUFFER)
