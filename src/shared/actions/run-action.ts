import type { Action } from './action'
import type { Edit } from './edit'
import { follow } from './follow/follow'

/** Runs an action whose parameters have been checked, with all that follows from it. */
export function runAction(edit: Edit, action: Action, parameters: Record<string, unknown>): void {
  const before = edit.doc
  action.run(edit, parameters)
  if (parameters.follow && !action.movesNothing) follow(edit, before)
}
