import { z } from 'zod'
import { writable } from '../../xml/escape'
import { defineAction } from '../action'
import { newId, road, station } from '../parameters'
import { extent, facingAt, groundAt, lanesAt, tidy, trafficAt } from '../records/lanes-at'
import { PALETTE, type PaletteItem, type PaletteName } from './palette'
import { across, addItem, orientation, roadAt } from './placing'

/** Metres between the road's edge and what stands beside it. */
const CLEARANCE = 0.75

export const place = defineAction({
  name: 'place',
  help: 'Stands a sign, a traffic light or an object from the palette on the ground at `s` and `t`.',
  parameters: {
    item: z.enum(Object.keys(PALETTE) as PaletteName[]).describe('What to place.'),
    road,
    s: station,
    t: across
      .optional()
      .describe(
        'Metres to the left of the reference line. Without it, by the roadside of the traffic that it addresses.',
      ),
    orientation: orientation
      .optional()
      .describe(
        'The traffic that it addresses: + along s, - against s, none for both. Without it, a signal takes the nearest.',
      ),
    value: z.number().optional().describe('The figure on a sign, such as a speed limit in km/h.'),
    name: z.string().optional().describe("Its name. Without it, the palette's."),
    id: newId('signal or object'),
  },
  movesNothing: true,
  run(edit, { item, road: id, s, ...given }) {
    const road = roadAt(edit, id, s)
    const { title, element: kind, attributes }: PaletteItem = PALETTE[item]
    const signal = kind === 'signal'
    const way = given.orientation ?? (trafficAt(road, s, '+').length ? '+' : '-')
    const [right, left] = extent(signal ? trafficAt(road, s, 'none') : lanesAt(road, s))
    const gap = CLEARANCE + (signal ? 0 : Number(attributes.radius ?? Number(attributes.width) / 2))
    const t = given.t ?? tidy((way === '-') === (road.rule === 'RHT') ? left + gap : right - gap)
    const value = given.value ?? attributes.value
    addItem(edit, id, kind, given.id, {
      name: writable(given.name ?? title),
      s,
      t,
      orientation: given.orientation ?? (signal ? facingAt(road, s, t) : 'none'),
      ...attributes,
      zOffset: tidy(attributes.zOffset + groundAt(road, s, t)),
      ...(signal && value !== undefined && { value, unit: attributes.unit ?? 'km/h' }),
      ...(item === 'speed-limit' && { subtype: String(value) }),
    })
  },
})
