import { distance } from 'fastest-levenshtein'

/** Longer text is no misspelling of a word of the standard. */
const LONGEST_WORD = 60

const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '')

/** The word that was probably meant. It is `sure` where the two differ only in case and spacing. */
export function nearestWord(typed: string, words: readonly string[]): { word: string; sure: boolean } | undefined {
  if (typed.length > LONGEST_WORD) return undefined
  const bare = plain(typed)
  const [best, second] = words
    .map((word) => ({ word, cost: distance(bare, plain(word)) }))
    .sort((a, b) => a.cost - b.cost)
  if (!best) return undefined
  if (!best.cost) return { word: best.word, sure: second?.cost !== 0 }
  const letters = (word: string): string => [...word].sort().join('')
  const near =
    best.cost <= Math.min(2, bare.length / 3) || (best.cost === 2 && letters(bare) === letters(plain(best.word)))
  return near ? { word: best.word, sure: false } : undefined
}
