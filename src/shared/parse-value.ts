// Checks a value against a zod schema, and says what is wrong in words for the person who gave it.
import type { z } from 'zod'

type Issue = z.core.$ZodIssue
type Path = PropertyKey[]
type NameOf = (path: Path) => string | undefined

export interface Complaint {
  /** Leads to the value at fault, or to the key that does not belong. */
  path: Path
  /** A whole sentence. */
  message: string
}

/** Marks an issue for which the schema has no wording of its own. */
const UNWORDED = '\0'
const LONGEST_QUOTE = 40

/** `nameOf` says what a message calls the value at a path. */
export function parseValue<T>(
  schema: z.ZodType<T>,
  given: unknown,
  nameOf: NameOf = (path) => path.join('.'),
): { data: T; complaint?: undefined } | { data?: undefined; complaint: Complaint } {
  const parsed = schema.safeParse(given, { error: () => UNWORDED, reportInput: true })
  return parsed.success ? { data: parsed.data } : { complaint: complaintOf(parsed.error.issues, [], nameOf) }
}

function complaintOf(issues: Issue[], from: Path, nameOf: NameOf): Complaint {
  // A misspelt key also leaves one missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!
  const path = [...from, ...issue.path]
  const key = nameOf(path)
  const name = key ? `"${key}"` : 'The value'
  if (issue.message !== UNWORDED)
    return { path, message: `${key ? `${name}: ` : ''}${issue.message.replace(/\.?$/, '.')}` }
  if (issue.code === 'unrecognized_keys') {
    const [stray = ''] = issue.keys
    return { path: [...path, stray], message: `There is no key ${quoted(stray)}${key ? ` in ${name}` : ''}.` }
  }
  if (issue.code === 'invalid_key') return complaintOf(issue.issues, path, nameOf)
  if (issue.code === 'invalid_union') {
    // An alternative that took the value's type is the one that was meant.
    const meant = issue.errors.find((each) => !each.some(isOtherKind))
    if (meant) return complaintOf(meant, path, nameOf)
  }
  const wanted = wantedBy(issue)
  if (issue.input === undefined) return { path, message: `${name} is missing. It must ${wanted}.` }
  const isCount = 'origin' in issue && issue.origin !== 'number' && issue.origin !== 'int'
  const isPlain = issue.input === null || typeof issue.input !== 'object'
  return { path, message: `${name} must ${wanted}${isPlain && !isCount ? `, not ${quoted(issue.input)}` : ''}.` }
}

const isOtherKind = (issue: Issue): boolean =>
  !issue.path.length &&
  (issue.code === 'invalid_type' ||
    issue.code === 'invalid_value' ||
    (issue.code === 'invalid_union' && issue.errors.every((each) => each.some(isOtherKind))))

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
}

/** The words after "must" in a message, such as "be at least 1". */
function wantedBy(issue: Issue): string {
  if (issue.code === 'too_small' || issue.code === 'too_big') {
    const [bound, words] =
      issue.code === 'too_small'
        ? [issue.minimum, ['more than', 'at least']]
        : [issue.maximum, ['less than', 'at most']]
    const limit = `${issue.exact ? 'exactly' : words[Number(!!issue.inclusive)]} ${bound}`
    if (issue.origin === 'number' || issue.origin === 'int') return `be ${limit}`
    return `have ${limit} ${issue.origin === 'string' ? 'character' : 'item'}${bound === 1 ? '' : 's'}`
  }
  const choices = [...new Set(choicesOf(issue))]
  if (!choices.length) return 'have another form'
  return `be ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)}`
}

function choicesOf(issue: Issue): string[] {
  if (issue.code === 'invalid_type') return [KINDS[issue.expected] ?? issue.expected]
  if (issue.code === 'invalid_value') return issue.values.map(quoted)
  return issue.code === 'invalid_union' ? issue.errors.flat().flatMap(choicesOf) : []
}

function quoted(value: unknown): string {
  if (typeof value !== 'string') return String(value)
  return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)
}
