// The elements of an OpenStreetMap file, whichever way it is encoded.
import type { Position } from '../importer'

export type Tags = ReadonlyMap<string, string>

export interface OsmWay {
  id: string
  refs: number[]
  tags: Tags
}

interface Member {
  type: string
  ref: number
  role: string
}

export interface OsmRelation {
  members: Member[]
  tags: Tags
}

/** Only what a map is made from is kept, since a town's file holds far more. */
export class OsmData {
  readonly positions = new Map<number, Position>()
  readonly nodeTags = new Map<number, Tags>()
  readonly ways = new Map<string, OsmWay>()
  readonly restrictions: OsmRelation[] = []

  addNode(id: number, longitude: number, latitude: number, tags: Tags | undefined): void {
    if (Number.isFinite(longitude + latitude)) this.positions.set(id, [longitude, latitude])
    if (tags?.has('highway')) this.nodeTags.set(id, tags)
  }

  /** Of two with one id, the later counts. */
  addWay(way: OsmWay): void {
    if (way.tags.has('highway') || way.tags.has('building')) this.ways.set(way.id, way)
  }

  addRelation(relation: OsmRelation): void {
    if (relation.tags.get('type')?.startsWith('restriction')) this.restrictions.push(relation)
  }
}
