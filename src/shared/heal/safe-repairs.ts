// The safe fixes, gathered into one repair for each rule at each site.
import { changesBetween, elementsOf } from '../document/change-set'
import { safeSteps, type SafeStep } from '../engine/fix-all'
import type { Finding } from '../finding'
import { RULES } from '../rules/list'
import { counted } from '../rules/words'
import type { Repair } from './healing'
import { movesBetween } from './moves'
import { siteName, siteOf } from './site'
import type { Survey } from './survey'

const TITLES = new Map(RULES.map(({ name, title }) => [name, title]))

export function safeRepairId(finding: Finding): string {
  return `${finding.rule} at ${siteName(siteOf(finding))}`
}

/** Applies them just as `fix` does, and leaves the survey at the result. */
export async function safeRepairs(survey: Survey, skip: (finding: Finding) => boolean): Promise<Repair[]> {
  const repairs: Repair[] = []
  const sizes: number[] = []
  /** Indexes in `repairs`: of the last with each id, and of the last to read or change each block. */
  const [lastWithId, lastToTouch] = [new Map<string, number>(), new Map<number, number>()]
  const check = (doc: Survey['doc']): Promise<Finding[]> => survey.moveTo(doc).then(() => survey.findings())
  for await (const step of safeSteps(survey.doc, survey.findings(), check, { skip })) {
    const [finding, fix] = step.fixes[0]!
    const id = safeRepairId(finding)
    const keys = keysOf(step)
    let index = lastWithId.get(id) ?? -1
    // A step may join an earlier repair only if it can be done ahead of all those since.
    if (index < 0 || keys.some((key) => (lastToTouch.get(key) ?? -1) > index)) {
      const [site, title, reason] = [siteOf(finding), fix.title, finding.message]
      const lists = { roads: [], points: [], moves: [], actions: [] }
      index = repairs.push({ id, site, title, reason, safe: true, rules: [step.rule], ...lists }) - 1
      lastWithId.set(id, index)
    }
    for (const key of keys) lastToTouch.set(key, index)
    sizes[index] = (sizes[index] ?? 0) + step.fixes.length
    addStep(repairs[index]!, step, sizes[index]!)
    await survey.pause()
  }
  return repairs
}

function keysOf({ fixes, before, after }: SafeStep): number[] {
  const changes = changesBetween(before, after)
  const changed = [...elementsOf(changes, 'before'), ...changes.added].map(({ key }) => key)
  return [...changed, ...fixes.flatMap(([{ place, related = place }]) => [place.key, related.key])]
}

function addStep(repair: Repair, { rule, fixes, actions, before, after }: SafeStep, size: number): void {
  if (size > 1) repair.title = `${TITLES.get(rule)}: ${counted(size, 'safe change')}`
  for (const action of actions) repair.actions.push(action)
  for (const [{ points }] of fixes) repair.points.push(...points)
  repair.roads = [...new Set([...repair.roads, ...fixes.flatMap(([{ roads }]) => roads)])]
  const moves = [...repair.moves, ...movesBetween(before, after)].sort((a, b) => b.metres - a.metres)
  repair.moves = moves.filter(({ road }, i) => moves.findIndex((move) => move.road === road) === i)
}
