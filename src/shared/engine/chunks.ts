// Gathering something from each of a large map's blocks takes longer than checking an edit. So it is gathered by chunks
// of consecutive blocks, and after an edit only the chunks of the changed blocks are gathered again.

const BLOCKS_PER_CHUNK = 128

export class Chunks<Source, Gathered> {
  private readonly gathered: (Gathered | undefined)[]

  constructor(
    private readonly sources: readonly Source[],
    private readonly gather: (sources: Source[]) => Gathered,
  ) {
    this.gathered = Array.from({ length: Math.ceil(sources.length / BLOCKS_PER_CHUNK) })
  }

  /** Call it when the source at this index has changed. */
  outdate(index: number): void {
    this.gathered[Math.floor(index / BLOCKS_PER_CHUNK)] = undefined
  }

  all(): Gathered[] {
    const { gathered, sources } = this
    const gatherChunk = (i: number): Gathered =>
      this.gather(sources.slice(i * BLOCKS_PER_CHUNK, (i + 1) * BLOCKS_PER_CHUNK))
    return gathered.map((chunk, i) => chunk ?? (gathered[i] = gatherChunk(i)))
  }
}
