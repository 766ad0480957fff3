import { z } from 'zod'
import type { MapDocument } from '../document/document'
import { Refusal } from '../refusal'
import type { Action } from './action'
import { Edit } from './edit'
import { ACTIONS } from './list'
import { runAction } from './run-action'

const byName = new Map(ACTIONS.map((action) => [action.name, action]))
const schemas = new Map<Action, z.ZodType>()

/** The schema of an action's JSON. Every action accepts `follow`, so that tools can pass it to any. */
export function schemaOf(action: Action): z.ZodType {
  let schema = schemas.get(action)
  if (!schema) {
    schema = z.strictObject({
      action: z.literal(action.name),
      follow: z
        .boolean()
        .optional()
        .describe('Adjust linked neighbours and connecting roads, so that they keep meeting.'),
      ...action.parameters,
    })
    schemas.set(action, schema)
  }
  return schema
}

/** Says which of several actions was refused. */
export class ActionRefusal extends Refusal {
  constructor(
    message: string,
    readonly index: number,
  ) {
    super(message)
  }
}

/** Applies all of the actions or, by throwing an `ActionRefusal`, none. */
export function applyActions(doc: MapDocument, calls: readonly unknown[]): MapDocument {
  const edit = new Edit(doc)
  calls.forEach((call, index) => {
    try {
      run(edit, call)
    } catch (error) {
      throw error instanceof Refusal ? new ActionRefusal(error.message, index) : error
    }
  })
  return edit.doc
}

function run(edit: Edit, call: unknown): void {
  const name = (call as { action?: unknown } | null)?.action
  if (typeof name !== 'string') throw new Refusal('An action is an object with an "action" key.')
  const action = byName.get(name)
  if (!action) throw new Refusal(`There is no action "${name}". "lanewright actions" lists them.`)
  const parsed = schemaOf(action).safeParse(call)
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0]!
    throw new Refusal(path.length ? `"${path.join('.')}": ${message}.` : `${message}.`)
  }
  runAction(edit, action, parsed.data as Record<string, unknown>)
}
