import { z } from 'zod'
import { lengthOf } from '../../geometry/fit-poses'
import { fitPolygon } from '../../geometry/polygon'
import { element } from '../../xml/node'
import { defineAction, id } from '../action'
import { geometryElement } from '../geometry/plan'
import { requireRoom } from '../geometry/room'
import { crossSection, drivingLanes, resolveCrossSection, sectionElement, USUAL_WIDTH } from '../lane/cross-section'
import { claimId } from './references'
import { allowed } from './tree'

const count = z.int().min(0).max(32)

export const addRoad = defineAction({
  name: 'add-road',
  help: 'Draws a road of lines, arcs and spirals along a control polygon.',
  parameters: {
    id: id.optional(),
    name: z.string().optional(),
    points: z.array(z.tuple([z.number(), z.number()])).min(2),
    lanes: z.strictObject({ left: count, right: count, width: z.number().positive().default(USUAL_WIDTH) }).optional(),
    crossSection: crossSection.optional(),
    rule: z.enum(['RHT', 'LHT']).optional(),
  },
  run(edit, { points, lanes, rule = 'RHT', name = '', ...given }) {
    const id = claimId(edit, 'road', given.id)
    const segments = fitPolygon(points.map(([x, y]) => ({ x, y })))
    const section = lanes
      ? drivingLanes(lanes.left, lanes.right, lanes.width)
      : resolveCrossSection(given.crossSection ?? 'rural', rule)
    edit.add(
      element('road', allowed('road', edit.revision, { name, length: lengthOf(segments), id, junction: -1, rule }), [
        element(
          'planView',
          {},
          segments.map((each, i) => geometryElement(each, lengthOf(segments.slice(0, i)))),
        ),
        element('lanes', {}, [sectionElement(section, 0, edit.revision)]),
      ]),
    )
    requireRoom(edit.road(id))
  },
})
