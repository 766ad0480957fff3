// A trait that a target ignores is often one of every road. One finding then says as much as thousands.
import type { ActionCall, Finding } from '../finding'
import { pushTo, sameItems } from '../lists'
import { RULES } from '../rules/list'
import { counted } from '../rules/words'

/** So many alike are still listed one by one. */
const FEW = 3

const FOR_TARGETS = new Set(RULES.filter(({ onlyForTargets }) => onlyForTargets).map(({ name }) => name))

export class AlikeFindings {
  /** By kind. A finding stays the same object for as long as its parts do. */
  private last = new Map<string, { parts: Finding[]; folded: Finding }>()

  /** The findings in their order, with the first of many alike standing for them all. */
  fold(findings: Finding[]): Finding[] {
    const kinds = findings.map(kindOf)
    const groups = new Map<string, Finding[]>()
    kinds.forEach((kind, i) => kind && pushTo(groups, kind, findings[i]!))
    const { last } = this
    this.last = new Map()
    for (const [kind, parts] of groups) {
      if (parts.length <= FEW) continue
      const known = last.get(kind)
      this.last.set(kind, known && sameItems(known.parts, parts) ? known : { parts, folded: folded(parts) })
    }
    return findings.flatMap((finding, i) => {
      const group = this.last.get(kinds[i] ?? '')
      return !group ? finding : group.parts[0] === finding ? group.folded : []
    })
  }
}

/** An error keeps its own place in the list, unless one action on the whole map mends all of its kind. */
function kindOf(finding: Finding): string | undefined {
  const { rule, variant, severity, targets, fixes } = finding
  if (!targets || !FOR_TARGETS.has(rule) || (severity === 'error' && !isMendedMapWide(finding))) return undefined
  return `${rule} ${variant} ${fixes[0]?.title}`
}

const namesBlock = (call: ActionCall): boolean => 'in' in call || 'road' in call || 'junction' in call

/** Whether a target minds it, and its fix is an action that looks through the whole map for itself. */
export function isMendedMapWide({ targets, fixes: [fix] }: Finding): boolean {
  return !!targets && !!fix && !fix.actions.some(namesBlock)
}

function folded(parts: Finding[]): Finding {
  const first = parts[0]!
  const others = new Set(parts.map(({ place }) => place.key)).size - 1
  const where = others ? counted(others, first.roads.length ? 'more road' : 'more element') : 'more places here'
  const message = `${first.message} Likewise in ${where}.`
  const [fix] = first.fixes
  if (!fix || isMendedMapWide(first)) return { ...first, message }
  const actions = parts.flatMap(({ fixes }) => fixes[0]!.actions)
  return { ...first, message, parts, fixes: [{ ...fix, title: `${fix.title}, and likewise elsewhere`, actions }] }
}
