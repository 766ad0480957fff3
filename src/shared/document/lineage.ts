// Which document was made from which, so that two near relatives are compared without a look at a city's every block.
import { memoised } from '../memo'

/** How many blocks at each end of two documents are the same objects. */
export interface Shared {
  head: number
  tail: number
}

/** `token` stands for a document without keeping it alive. */
interface Ancestor extends Shared {
  token: object
}

/** Each step of a drag starts again from one document, and changes so many blocks at most, as a rule. */
const GENERATIONS = 8

/** The document itself, and then its ancestors. */
const lineOf = memoised<object, Ancestor[]>(() => [{ token: {}, head: Infinity, tail: Infinity }])

export function noteDescent(parent: object, child: object, shared: Shared): void {
  for (const ancestor of lineOf(parent).slice(0, GENERATIONS))
    lineOf(child).push({ token: ancestor.token, ...least(ancestor, shared) })
}

/** At least so many. Of a document and itself, infinitely many. */
export function knownToShare(a: object, b: object): Shared {
  for (const mine of lineOf(a)) {
    const theirs = lineOf(b).find(({ token }) => token === mine.token)
    if (theirs) return least(mine, theirs)
  }
  return { head: 0, tail: 0 }
}

/** What a document shares with the one that it was made from, if any. */
export function sharedWithParent(doc: object): Shared | undefined {
  return lineOf(doc)[1]
}

function least(a: Shared, b: Shared): Shared {
  return { head: Math.min(a.head, b.head), tail: Math.min(a.tail, b.tail) }
}
