// Knows accepted findings again in a map that has been edited since.
import { takePairs, type Sides } from '../diff/pairing'
import { GRAVITY } from '../finding'
import { notOpenDrive } from '../rules/file-level/not-opendrive'
import { xmlSyntax } from '../rules/file-level/xml-syntax'
import type { BaselineEntry } from './baseline-entry'
import type { CheckedFile, Located } from './checked-file'
import { findingData } from './data'

/** With one of these, the file as a whole could not be judged. They can be neither ignored nor accepted. */
export const FATAL_RULES: readonly string[] = [xmlSyntax.name, notOpenDrive.name]

/** Metres or radians by which a measure may grow, since a tool that rewrites a map also rounds its numbers. */
const SLACK = 0.001
/** Metres by which the two sides of one fault may lie further apart than its measure says. */
const NEAR = 1

// A finding in JSON holds these only in its message, and a test holds the patterns to the rules' wording.
const LIKE_FAULTS = / (?:The same holds in (\d+) more places? here|(\d+) more lanes? (?:does|do) likewise)\./
const MEASURE = /-?(?<![\d.])\d[\d.]*(?:e[+-]?\d+)?(?: m\b|°)/g
const AFTER_FIRST_SENTENCE = /(?<=\.) [A-Z\d].*/s
const ALONG_ROAD = /\b(segment|section|s =|sOffset) -?\d[\d.]*/gi

/** The message without the figures that say how bad the fault is. */
function wording({ message, measure }: BaselineEntry): string {
  const single = message.replace(LIKE_FAULTS, '')
  return measure === null ? single : single.replace(AFTER_FIRST_SENTENCE, '').replace(MEASURE, '')
}

function subject({ rule, roads, junction }: BaselineEntry): string {
  return JSON.stringify([rule, roads.toSorted(), junction])
}

function position({ x, y, z }: BaselineEntry): string {
  return [x, y, z].map((value) => value && Math.round(value * 10)).join()
}

/** Ways to know a finding again, from the surest to the vaguest. */
const KEYS: ((entry: BaselineEntry) => string | undefined)[] = [
  (entry) => `${entry.rule} ${entry.roads[0]} ${position(entry)} ${entry.message}`,
  // A new segment or section renumbers those after it, but leaves the fault where it is.
  (entry) =>
    entry.x === null ? undefined : `${subject(entry)} ${position(entry)} ${wording(entry).replace(ALONG_ROAD, '$1')}`,
  // A road that is moved takes its faults along.
  (entry) => `${subject(entry)} ${entry.message}`,
  (entry) => `${subject(entry)} ${wording(entry)}`,
]

/** A fault between two roads is told from the side of the first in the file, so a new order of roads turns it round. */
function takeTurnedPairs(left: Sides<BaselineEntry[]>): Sides<BaselineEntry>[] {
  const pairs = takePairs(left, ({ rule, roads, junction, message }, side) => {
    const lanes = message.toLowerCase().match(/lane -?\d+/g) ?? []
    const sides = side === 'before' ? [roads, lanes] : [roads.toReversed(), lanes.toReversed()]
    return roads.length === 2 ? JSON.stringify([rule, junction, sides]) : undefined
  })
  return pairs.filter(({ before, after }) => {
    const apart = Math.hypot(before.x! - after.x!, before.y! - after.y!)
    if (apart <= (before.measure ?? 0) + NEAR) return true
    left.before.push(before)
    return false
  })
}

function likeFaults({ message }: BaselineEntry): number {
  const [, places, lanes] = LIKE_FAULTS.exec(message) ?? []
  return Number(places ?? lanes ?? 0)
}

function hasGrown({ before, after }: Sides<BaselineEntry>): boolean {
  return (
    GRAVITY[after.severity] > GRAVITY[before.severity] ||
    (after.measure ?? 0) > (before.measure ?? Infinity) + SLACK ||
    likeFaults(after) > likeFaults(before)
  )
}

/** Moves the findings that `entries` accept out of the file's `findings`. An entry accepts one finding at most. */
export function withBaseline(
  file: CheckedFile,
  entries: readonly BaselineEntry[],
  ignore: readonly string[] = [],
): CheckedFile {
  if (file.findings.some(({ rule }) => FATAL_RULES.includes(rule)))
    return { ...file, baseline: { accepted: [], stale: [] } }
  const found: BaselineEntry[] = file.findings.map(findingData)
  // A rule that is switched off says nothing about its entries, so they are not stale.
  const left = { before: entries.filter(({ rule }) => !ignore.includes(rule)), after: found }
  const matched = [...KEYS.flatMap((key) => takePairs(left, key)), ...takeTurnedPairs(left)]
  const pairs = new Map(matched.map((pair) => [pair.after, pair]))
  const findings: Located[] = []
  const accepted: Located[] = []
  file.findings.forEach((finding, i) => {
    const pair = pairs.get(found[i]!)
    if (pair && !hasGrown(pair)) accepted.push(finding)
    else findings.push(pair ? { ...finding, was: pair.before } : finding)
  })
  return { ...file, findings, baseline: { accepted, stale: left.before } }
}
