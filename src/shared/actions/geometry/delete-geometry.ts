import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { follow, segmentRef } from './parameters'
import { replaceSegments, segmentAt } from './plan'

export const deleteGeometry = defineAction({
  name: 'delete-geometry',
  help: 'Deletes a segment of the reference line. Later segments keep their shape and close up.',
  parameters: { ...segmentRef, follow },
  run(edit, { road: roadId, index, follow = false }) {
    edit.changeRoad(roadId, (draft, road) => {
      segmentAt(road, index)
      if (road.geometries.length === 1) throw new Refusal(`That is the only segment of road ${road.id}.`)
      replaceSegments(draft, road, index, 1, [], follow)
    })
  },
})
