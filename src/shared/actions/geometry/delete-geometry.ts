import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { follow, segmentRef } from './parameters'
import { replaceSegments, segmentAt } from './plan'

export const deleteGeometry = defineAction({
  name: 'delete-geometry',
  help: 'Deletes a segment of the reference line. Later segments keep their shape and close up.',
  parameters: { ...segmentRef, follow },
  deletes: true,
  run(edit, { road: roadId, index, follow = false }) {
    const road = edit.road(roadId)
    segmentAt(road, index)
    if (road.geometries.length === 1) throw new Refusal(`That is the only segment of road ${road.id}.`)
    replaceSegments(edit, road, index, 1, [], follow)
  },
})
