// docs/actions.md, made from the actions' JSON Schema.
import { actionsSchema, type Schema } from './actions-schema'

const INTRODUCTION = `# Actions

<!-- Made by "npm run docs" from src/shared/actions. -->

An action is one edit, as JSON. The editor's tools, its fixes, \`lanewright edit --actions\` and the
[library](library.md) all use the same ones. A list of them is applied wholly or not at all:

\`\`\`json
[{ "action": "set-lane-width", "road": "1", "section": 0, "lane": -1, "width": 3.75, "follow": true }]
\`\`\`

Every action takes \`"follow": true\`, which adjusts linked neighbours and connecting roads so that they keep meeting.
Every action also takes \`expect\`, which [recording](repairing.md#do-it-again-on-the-next-export) writes.
Lengths are metres and angles are radians. An id is a string, or a whole number that stands for one. A key marked ? may
be left out. The package holds all this as a JSON Schema, \`lanewright/actions.schema.json\`.
`

export interface Parameter {
  /** With the keys that lead to it: "ends.road". */
  key: string
  optional: boolean
  schema: Schema
}

const variants = (schema: Schema): Schema[] => (schema.anyOf ?? schema.oneOf ?? []) as Schema[]

/** An action's parameters, and theirs. */
export function parametersOf(schema: Schema, prefix: string = ''): Parameter[] {
  const own = Object.entries((schema.properties ?? {}) as Record<string, Schema>)
    .filter(([key]) => prefix || !['action', 'follow', 'expect'].includes(key))
    .flatMap(([key, each]) => [
      { key: prefix + key, optional: !schema.required?.includes(key), schema: each },
      ...parametersOf(each, `${prefix}${key}.`),
    ])
  const inner = [...variants(schema), ...(schema.items ? [schema.items as Schema] : [])]
  return [...own, ...inner.flatMap((each) => parametersOf(each, prefix))]
}

function typeOf(schema: Schema): string {
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const])
  if (values) return values.map((value) => `\`${JSON.stringify(value)}\``).join(', ')
  if (variants(schema).length)
    return [...new Set(variants(schema).map(typeOf))].join(' or ').replace(/^string or integer$/, 'id')
  if (schema.prefixItems) return `[${(schema.prefixItems as Schema[]).map(typeOf).join(', ')}]`
  if (schema.items) return `list of ${typeOf(schema.items as Schema)}`
  const bounds = {
    '>': schema.exclusiveMinimum,
    '≥': schema.minimum,
    '<': schema.exclusiveMaximum,
    '≤': schema.maximum,
  }
  const stated = Object.entries(bounds).filter(([, bound]) => Math.abs(Number(bound)) < Number.MAX_SAFE_INTEGER)
  return [
    [schema.type ?? 'any'].flat().join(' or '),
    ...stated.map(([sign, bound]) => `${sign} ${short(Number(bound))}`),
  ].join(' ')
}

const short = (value: number): number => Number(value.toPrecision(7))
const prose = (text: string): string => text.replace(/<\w+>/g, '`$&`').replaceAll('|', '\\|')

function row({ key, optional, schema }: Parameter): string {
  const usual = schema.default === undefined ? '' : ` Default: \`${JSON.stringify(schema.default)}\`.`
  return `| \`${key}\`${optional ? '?' : ''} | ${typeOf(schema)} | ${prose(schema.description ?? '')}${usual} |\n`
}

export function actionsPage(): string {
  const actions = Object.entries(actionsSchema().$defs!).filter(([, schema]) => schema.properties?.action)
  const index = actions.map(([name]) => `[${name}](#${name})`).sort()
  const sections = actions.map(([name, schema]) => {
    const rows = parametersOf(schema).map(row).join('')
    return `## ${name}\n\n${prose(schema.description!)}\n${rows && `\n| Key | Type | Meaning |\n| --- | --- | --- |\n${rows}`}`
  })
  return [INTRODUCTION, `${index.join(' ·\n')}\n`, ...sections].join('\n')
}
