// What the actions that add a signal or an object share.
import { z } from 'zod'
import { elementAt } from '../../catalogue'
import type { Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { element, type AttributeValues, type XmlNode } from '../../xml/node'
import { facedLanes, writeValidity } from '../carry/validity'
import { conform } from '../conform'
import type { Edit } from '../edit'
import { claimId } from '../references/references'
import { requireStation } from '../references/stations'
import { ensure, reworkRoad, soundRoad } from '../tree'

export const orientation = z
  .enum(['+', '-', 'none'])
  .describe('The traffic that it addresses: + along s, - against s, none for both.')
export const across = z.number().describe('Metres to the left of the reference line.')

export function roadAt(edit: Edit, id: string, s: number): Road {
  const road = soundRoad(edit, id)
  requireStation(road, s)
  if (edit.revision < 4)
    throw new Refusal(
      `Signals and objects are written for OpenDRIVE 1.4 and later, and this map is 1.${edit.revision}.`,
    )
  return road
}

export function addItem(
  edit: Edit,
  road: string,
  kind: 'signal' | 'object',
  id: string | undefined,
  values: AttributeValues,
  inside: XmlNode[] = [],
): void {
  const usual = kind === 'object' ? { orientation: 'none', hdg: 0 } : {}
  const node = element(kind, { id: claimId(edit, kind, id), ...values }, inside)
  for (const [name, value] of Object.entries(usual)) node.attrs[name] ??= String(value)
  // Without a validity, CARLA gives a signal to the oncoming lanes.
  if (kind === 'signal') writeValidity(node, facedLanes(node, edit.road(road)))
  conform(node, edit.revision, elementAt(['road', `${kind}s`, kind]))
  reworkRoad(edit, road, (model) => ensure(model.node, `${kind}s`).children.push(node))
}
