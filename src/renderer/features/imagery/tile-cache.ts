// The tiles of one address. Its worker, and with it every request, ends when it is closed.
import { wrap } from 'comlink'
import { nameOf, type Tile } from '../../../shared/raster/map-tiles'
import type { TileSource } from './imagery'
import { ORDER, Sheet } from './sheet'
import type { Fetched } from './tile-worker'
import { COARSEST_ZOOM } from './tiles-in-view'

const MOST_REQUESTS = 6
const MOST_KEPT = 400

function reasonFor(status: number): string {
  if (!status) return 'The server cannot be reached, redirects, or does not let other sites read its tiles (CORS).'
  if (status < 300) return 'What the server sends is no image.'
  return `The server answers ${status}.${status === 401 || status === 403 ? ' It may need a key in the address.' : ''}`
}

export class TileCache {
  private readonly worker = new Worker(new URL('./tile-worker.ts', import.meta.url), { type: 'module' })
  private readonly fetch = wrap<(address: string) => Fetched>(this.worker)
  /** By name, the one used last at the end. */
  private readonly tiles = new Map<string, Sheet | 'asked' | 'missing'>()
  private requests = 0
  /** A picture has come, or the user has been told why none does. */
  private isSettled = false

  constructor(
    readonly source: TileSource,
    private readonly onArrival: () => void,
    private readonly onFailure: (reason: string) => void,
  ) {}

  /** Undefined if it has not been asked for. */
  get(tile: Tile): Sheet | 'asked' | 'missing' | undefined {
    const name = nameOf(tile)
    const known = this.tiles.get(name)
    if (known && this.tiles.delete(name)) this.tiles.set(name, known)
    return known
  }

  /** Does nothing while enough requests are under way. Each arrival is a time to ask again. */
  request(tile: Tile): void {
    if (this.requests >= MOST_REQUESTS || this.tiles.has(nameOf(tile))) return
    this.requests++
    this.tiles.set(nameOf(tile), 'asked')
    void this.fetch(this.source.addressOf(tile)).then((fetched) => {
      this.requests--
      this.take(tile, fetched)
      this.onArrival()
    })
  }

  close(): void {
    this.worker.terminate()
    this.keepAtMost(0)
  }

  private take(tile: Tile, fetched: Fetched): void {
    const isMissing = typeof fetched === 'number'
    this.tiles.set(nameOf(tile), isMissing ? 'missing' : new Sheet(fetched, ORDER.tiles + tile.zoom / 1000))
    this.keepAtMost(MOST_KEPT)
    // A server may lack the finer levels, so only the lack of the coarsest is a failure.
    if (this.isSettled || (isMissing && (tile.zoom > COARSEST_ZOOM || this.requests))) return
    this.isSettled = true
    if (isMissing) this.onFailure(reasonFor(fetched))
  }

  private keepAtMost(count: number): void {
    for (const [name, each] of this.tiles) {
      if (this.tiles.size <= count) return
      this.tiles.delete(name)
      if (typeof each === 'string') continue
      each.release()
      each.bitmap.close()
    }
  }
}
