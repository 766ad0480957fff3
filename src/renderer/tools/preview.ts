// What actions would do, worked out without changing the map.
import { applyActions } from '../../shared/actions/apply'
import { changedElements } from '../../shared/document/difference'
import { blockByKey, type MapDocument } from '../../shared/document/document'
import type { ActionCall, Place } from '../../shared/finding'
import { roadOf } from '../../shared/model/lookup'
import { orReason } from '../../shared/refusal'
import { editorPart, type Editor } from '../editor/editor'
import { following } from '../editor/follow'
import { wholeOf } from '../editor/selection'
import type { Figure } from '../viewport/figures'
import { roadArea } from '../viewport/road-figures'

export interface Preview {
  /** The outlines of the roads that would be new. */
  figures: Figure[]
  /** The map as it would be. */
  after?: MapDocument
  refusal?: string
}

const lastPreview = editorPart((): { doc?: MapDocument; wish?: string; preview?: Preview } => ({}))

/** The last answer is kept, so a tool can ask from its `show`. */
export function previewOf(editor: Editor, calls: ActionCall[]): Preview {
  const [{ doc }, last, made] = [editor, lastPreview(editor), following(calls)]
  const wish = JSON.stringify(made)
  if (last.doc !== doc || last.wish !== wish) Object.assign(last, { doc, wish, preview: workOut(doc, made) })
  return last.preview!
}

function workOut(doc: MapDocument, calls: ActionCall[]): Preview {
  const after = orReason(() => applyActions(doc, calls))
  if (typeof after === 'string') return { figures: [], refusal: after }
  const roads = newPlaces(doc, after, 'road').flatMap(({ key }) => roadOf(blockByKey(after, key)) ?? [])
  const figures = roads.map((road) => ({
    ...roadArea(road, 'guide', 0, road.length),
    borderless: road.junction !== undefined,
  }))
  return { after, figures }
}

/** The top-level elements of a kind that an edit has added, to select them. */
export function newPlaces(before: MapDocument, after: MapDocument, name: string): Place[] {
  return changedElements(before, after)
    .after.filter((block) => block.name === name && !blockByKey(before, block.key))
    .map(wholeOf)
}
