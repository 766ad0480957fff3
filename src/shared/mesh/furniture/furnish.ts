import type { Drape } from '../../geometry/junction-area'
import type { Road } from '../../model/road'
import { child } from '../../xml/node'
import type { Draft } from '../draft'
import { drawObjects } from './objects'
import { drawSignals } from './signals'
import { Site } from './site'
import { drawStructures } from './sweep'

export interface DrapedRoad {
  road: Road
  drape?: Drape
}

/** Draws a road's signals, objects, bridges and tunnels. The road must have a segment. Signals may stand on `others`. */
export function furnish(draft: Draft, { road, drape }: DrapedRoad, others: DrapedRoad[] = []): void {
  if (!child(road.node, 'objects')?.children.length && !child(road.node, 'signals')?.children.length) return
  const site = new Site(road, draft, drape)
  const placed = others.filter((other) => other.road.geometries.length)
  drawSignals(site, new Map(placed.map((other) => [other.road.id, new Site(other.road, draft, other.drape)])))
  drawStructures(site)
  drawObjects(site)
}
