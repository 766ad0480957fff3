import { clipped, counted } from '../rules/words'

const MOST_LISTED = 3

/** The first few, and how many more there are. */
export function listed(all: readonly string[], separator: string = '; '): string {
  const phrases = [...new Set(all)]
  const rest = phrases.length - MOST_LISTED
  return rest > 1 ? `${phrases.slice(0, MOST_LISTED).join(separator)} and ${rest} more` : phrases.join(separator)
}

/** Such as "road 12". */
export function named(noun: string, id: string | undefined): string {
  return id ? `${noun} ${clipped(id)}` : noun
}

/** What came or went together with something: ", with 2 signals and 1 object". */
export function together(nouns: readonly string[]): string {
  const counts = new Map<string, number>()
  for (const noun of nouns) counts.set(noun, (counts.get(noun) ?? 0) + 1)
  const parts = Array.from(counts, ([noun, count]) => counted(count, noun))
  const last = parts.pop()
  return last ? `, with ${parts.length ? `${parts.join(', ')} and ` : ''}${last}` : ''
}
