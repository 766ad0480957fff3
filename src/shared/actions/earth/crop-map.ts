import { z } from 'zod'
import { blocksNamed } from '../../document/document'
import type { Point } from '../../finding'
import { mix } from '../../geometry/vector'
import { ENDS } from '../../model/end'
import { roadOf } from '../../model/lookup'
import { mentioning } from '../../network/mentions'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { deleteBlocks } from '../carry/delete'
import { splitRoad } from '../cut/split-road'
import { trimRoad } from '../cut/trim-road'
import type { Edit } from '../edit'
import { refreshBounds } from '../header-bounds'
import { projectionOf } from '../../export/projections'
import { writeEnd } from '../references/write-links'
import { planCrop, type Stretch } from './crop-plan'

const MOST_CORNERS = 1000
/** A parallel is curved on the map, so an edge in degrees is followed in so many steps in all. */
const STEPS_IN_DEGREES = 128

export const cropMap = defineAction({
  name: 'crop-map',
  help: 'Keeps what lies in an area, and cuts roads where their reference line crosses its edge. A junction stays or goes as a whole, by its middle, and with it the nearest 2 m of each arm.',
  parameters: {
    area: z
      .array(z.tuple([z.number(), z.number()]))
      .min(2)
      .max(MOST_CORNERS)
      .describe('The corners of a polygon as [x, y], or two opposite corners of a box.'),
    degrees: z.boolean().optional().describe('Whether the corners are [latitude, longitude].'),
  },
  movesNothing: true,
  deletes: true,
  run(edit, { area, degrees }) {
    const corners = ringOf(area)
    const { removed, cut } = planCrop(edit, degrees ? projected(edit, corners) : corners)
    if (removed.filter(({ name }) => name === 'road').length === blocksNamed(edit.doc, 'road').length)
      throw new Refusal(
        `No road lies in that area.${degrees ? ' Its corners are [latitude, longitude], in that order.' : ''}`,
      )
    // Nothing that stays is moved, so nothing has to be carried along.
    edit.listening(undefined, () => {
      deleteBlocks(edit, removed)
      for (const [id, stretches] of cut) {
        releaseBranches(edit, id, stretches)
        for (const [i, [from, to]] of [...stretches.entries()].reverse()) {
          const [part, start] = i ? [splitRoad(edit, id, from), from] : [id, 0]
          trimRoad(edit, part, from - start, to - start, 'crop')
        }
      }
    })
    if (removed.length || cut.size) refreshBounds(edit)
  },
})

/** Unlinks the roads that join this one part of the way along, where it does not stay. */
function releaseBranches(edit: Edit, id: string, stretches: Stretch[]): void {
  for (const road of mentioning(edit.doc, [id]).flatMap((block) => roadOf(block) ?? [])) {
    for (const end of ENDS) {
      const { elementId, elementS: s } = road.links[end] ?? {}
      if (elementId === id && s !== undefined && !stretches.some(([from, to]) => s >= from && s <= to))
        writeEnd(edit, { road: road.id, end }, undefined)
    }
  }
}

function ringOf(area: [number, number][]): Point[] {
  const [[x0, y0], [x1, y1]] = area as [[number, number], [number, number]]
  const corners = area.length > 2 ? area : [area[0]!, [x1, y0], area[1]!, [x0, y1]]
  return corners.map(([x, y]) => [x!, y!, 0])
}

function projected(edit: Edit, ring: Point[]): Point[] {
  const projection = projectionOf(edit.doc)
  const steps = Math.ceil(STEPS_IN_DEGREES / ring.length)
  return ring.flatMap((corner, i) =>
    Array.from({ length: steps }, (_, step): Point => {
      const [latitude, longitude] = mix(corner, ring[(i + 1) % ring.length]!, step / steps)
      const point = Math.abs(latitude) <= 90 && projection.project(longitude, latitude)
      if (point) return [...point, 0]
      throw new Refusal(
        `Latitude ${corner[0]}, longitude ${corner[1]} lies outside the map's projection. Are they swapped?`,
      )
    }),
  )
}
