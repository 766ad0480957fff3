// A signal may stand on another road than the one that it belongs to, so that road shapes the mesh of this one.
import { parseBlock, startTagValue, type Block } from '../document/block'
import { blockByKey, blocksById, type MapDocument } from '../document/document'
import type { SignalRoad } from '../mesh/mesh-block'
import { readBoundary } from '../model/junction-area'
import { signalRoadIds } from '../model/signals'

export class SignalRoads {
  /** By the key of each road that has such signals: the ids that they name, and those roads as last meshed. */
  private readonly known = new Map<number, { ids: string[]; roads: SignalRoad[] }>()

  /** Takes note of the blocks that are about to be meshed, and gives the others that must be too. */
  update(doc: MapDocument, blocks: readonly Block[]): Block[] {
    for (const block of blocks) {
      const root = block.name === 'road' && block.text.includes('positionRoad') && parseBlock(block).root
      const ids = root ? signalRoadIds(root) : []
      if (ids.length) this.known.set(block.key, { ids, roads: roadsIn(doc, ids) })
      else this.known.delete(block.key)
    }
    const stale: Block[] = []
    for (const [key, entry] of this.known) {
      const block = blockByKey(doc, key)
      if (!block) this.known.delete(key)
      const [before, after] = [textsOf(entry.roads), textsOf((entry.roads = roadsIn(doc, entry.ids)))]
      if (block && (before.length !== after.length || before.some((text, i) => text !== after[i]))) stale.push(block)
    }
    return stale
  }

  of(key: number): SignalRoad[] | undefined {
    return this.known.get(key)?.roads
  }
}

const textsOf = (roads: SignalRoad[]): (string | undefined)[] =>
  roads.flatMap(({ text, junction, boundaryRoads = [] }) => [text, junction, ...boundaryRoads])

function roadsIn(doc: MapDocument, ids: string[]): SignalRoad[] {
  const textsById = (all: string[]): string[] => all.flatMap((id) => blocksById(doc, 'road', id)[0]?.text ?? [])
  return textsById(ids).map((text) => {
    const [junction] = blocksById(doc, 'junction', startTagValue(text, 'junction'))
    const root = junction?.text.includes('elevationGrid') && parseBlock(junction).root
    if (!root) return { text }
    return { text, junction: junction!.text, boundaryRoads: textsById(readBoundary(root).map(({ road }) => road)) }
  })
}
