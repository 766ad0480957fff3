import { MAX_ROWS } from '../../../../shared/actions/geometry/segment-rows'
import { roadById } from '../../../../shared/model/lookup'
import type { Editor } from '../../../editor/editor'
import { NewRoadForm } from './new-road-form'
import { SegmentsForm } from './segments-form'

export function showNewRoadTable(editor: Editor): void {
  editor.edits.commitGesture()
  editor.popups.showDialog('Road from a table', <NewRoadForm />)
}

export function showSegmentTable(editor: Editor, id: string): void {
  editor.edits.commitGesture()
  const road = roadById(editor.doc, id)
  const count = road?.geometries.length ?? 0
  if (count && count <= MAX_ROWS) editor.popups.showDialog(`Segments of road ${id}`, <SegmentsForm road={road!} />)
  else editor.notices.say(`Road ${id} has ${count} segments, and a table holds 1 to ${MAX_ROWS}.`, 'refusal')
}
