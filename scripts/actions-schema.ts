import { z } from 'zod'
import { schemaOf } from '../src/shared/actions/apply'
import { ACTIONS } from '../src/shared/actions/list'
import { expectation } from '../src/shared/actions/replay/expectation'

export type Schema = z.core.JSONSchema.JSONSchema

/** What all actions share: `expect`, and the pattern that it is made of. */
function sharedDefinitions(): Record<string, Schema> {
  const { $schema: _, $defs, ...expect } = z.toJSONSchema(expectation, { io: 'input' })
  return { expect, ...$defs }
}

/** Of the array that `lanewright edit --actions` reads. Each action is defined under its name. */
export function actionsSchema(): Schema {
  const definitions = ACTIONS.map((action) => {
    const { $schema: _, ...schema } = z.toJSONSchema(schemaOf(action).omit({ expect: true }), { io: 'input' })
    const properties = { ...schema.properties, expect: { $ref: '#/$defs/expect' } }
    return [action.name, { description: action.help, ...schema, properties }]
  })
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Lanewright actions',
    type: 'array',
    items: { oneOf: ACTIONS.map(({ name }) => ({ $ref: `#/$defs/${name}` })) },
    $defs: { ...Object.fromEntries(definitions), ...sharedDefinitions() },
  }
}
