import { z } from 'zod'
import { schemaOf } from '../src/shared/actions/apply'
import { ACTIONS } from '../src/shared/actions/list'

export type Schema = z.core.JSONSchema.JSONSchema

/** Of the array that `lanewright edit --actions` reads. Each action is defined under its name. */
export function actionsSchema(): Schema {
  const definitions = ACTIONS.map((action) => {
    const { $schema: _, ...schema } = z.toJSONSchema(schemaOf(action), { io: 'input' })
    return [action.name, { description: action.help, ...schema }]
  })
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Lanewright actions',
    type: 'array',
    items: { oneOf: ACTIONS.map(({ name }) => ({ $ref: `#/$defs/${name}` })) },
    $defs: Object.fromEntries(definitions),
  }
}
