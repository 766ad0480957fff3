import { compile, type JSONSchema } from 'json-schema-to-typescript'
import { z } from 'zod'
import { schemaOf } from '../../src/shared/actions/apply'
import { ACTIONS } from '../../src/shared/actions/list'

/** A declaration of `ActionCall` that needs no other package, with the help of each action and key as its comment. */
export function actionTypes(): Promise<string> {
  // No person writes this, so its shape stays out of the way.
  const expect = z.looseObject({}).optional().describe('What the action was recorded on.')
  const calls = ACTIONS.map((action) =>
    schemaOf(action).extend({ expect }).meta({ title: action.name, description: action.help }),
  )
  // The compiler knows tuples only as draft 7 spells them.
  const schema = z.toJSONSchema(z.union(calls).describe('Any one action.'), { io: 'input', target: 'draft-7' })
  return compile(schema as JSONSchema, 'ActionCall', { bannerComment: '', format: false, ignoreMinAndMaxItems: true })
}
