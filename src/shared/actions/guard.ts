// With `follow`, an edit adds no error, or it is refused.
import type { MapDocument } from '../document/document'
import type { ActionCall, Finding } from '../finding'
import { addedErrors } from './new-errors'

/**
 * Of actions that led from `start` to `result`, the first with `follow` that adds an error which is still there at the
 * end. An error that a later action mends is only a step on the way. `again` applies one of them once more.
 */
export function firstHarm<Step extends { call: ActionCall }>(
  start: MapDocument,
  steps: Step[],
  result: MapDocument,
  again: (doc: MapDocument, step: Step) => MapDocument,
): { step: Step; reason: string } | undefined {
  const left = start !== result && steps.some(({ call }) => call.follow) ? addedErrors(start, result) : []
  let doc = start
  for (const step of left.length ? steps : []) {
    const before = doc
    doc = steps.length > 1 ? again(before, step) : result
    const added = !step.call.follow ? [] : steps.length > 1 ? addedErrors(before, doc) : left
    const error = added.find((each) => left.some((last) => isSame(each, last)))
    if (error)
      return {
        step,
        reason: `The map cannot follow that without a new error. ${error.message} With follow off, the edit is made all the same.`,
      }
  }
  return undefined
}

/** Later actions may have changed an error's figures, or the road that it is reported on. */
const isSame = (a: Finding, b: Finding): boolean =>
  a.rule === b.rule && (a.place.key === b.place.key || a.roads.some((id) => b.roads.includes(id)))
