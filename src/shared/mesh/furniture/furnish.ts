import type { Road } from '../../model/road'
import { child } from '../../xml/node'
import type { Draft } from '../draft'
import type { Drape } from '../rows'
import { drawObjects } from './objects'
import { drawSignals } from './signals'
import { Site } from './site'
import { drawStructures } from './sweep'

/** Draws a road's signals, objects, bridges and tunnels. The road must have a segment. */
export function furnish(draft: Draft, road: Road, drape?: Drape): void {
  if (!child(road.node, 'objects')?.children.length && !child(road.node, 'signals')?.children.length) return
  const site = new Site(road, draft, drape)
  drawSignals(site)
  drawStructures(site)
  drawObjects(site)
}
