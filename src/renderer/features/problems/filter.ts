import type { Finding } from '../../../shared/finding'
import { memoised } from '../../../shared/memo'
import { RULES } from '../../../shared/rules/list'

/** A word, or a noun with the id that follows it. */
const TERM = /(?:\b(road|junction|lane|section|connection|signal|object)\s+(?=\S*\d))?(\S+)/g
const NUMBER = /^-?[\d.]*\d$/

const TITLES = new Map(RULES.map(({ name, title }) => [name, title]))

export function ruleTitle(rule: string): string {
  return TITLES.get(rule) ?? rule
}

const textOf = memoised(({ rule, message }: Finding) => `${rule} ${ruleTitle(rule)} ${message}`.toLowerCase())

/** Whether a finding holds every term of the filter. Undefined for a filter that has none. */
export function matcherOf(filter: string): ((finding: Finding) => boolean) | undefined {
  const tests = Array.from(filter.toLowerCase().matchAll(TERM), ([, noun, word]) => termTest(noun, word!))
  return tests.length ? (finding) => tests.every((test) => test(finding)) : undefined
}

function termTest(noun: string | undefined, word: string): (finding: Finding) => boolean {
  if (!noun && !NUMBER.test(word)) return (finding) => textOf(finding).includes(word)
  // An id or a number counts only whole: 11 is not in 0.11, 11.5, 110 or -11.
  const phrase = (noun ? `${noun} ${word}` : word).replace(/[^\w ]/g, '\\$&')
  const whole = new RegExp(`(?<![\\w.-])${phrase}(?!\\w|[.-]\\w)`)
  const names = (kind: string, id: string | null): boolean => (noun ?? kind) === kind && id?.toLowerCase() === word
  return (finding) =>
    finding.roads.some((id) => names('road', id)) || names('junction', finding.junction) || whole.test(textOf(finding))
}
