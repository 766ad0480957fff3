// Puts what a rule has found together with what the chosen targets do about it.
import { GRAVITY, hasSafeFix, type ActionCall, type Finding, type Fix } from '../../finding'
import { TARGETS, type TargetName } from './list'
import { ANY, type Outcome, type Target } from './target'

/** What a rule adds to a report for the sake of targets. */
export interface ForTargets {
  /** Which of the rule's cases this is, where readers treat them differently. */
  variant?: string
  /**
   * A fix that keeps the surface and the traffic, but is worth making only where a target minds the fault. It is then
   * offered first, unless the finding has a safe fix.
   */
  workaround?: Omit<Fix, 'safe'>
}

/** For what names something that is not there: it leads nowhere, so the traffic is the same without it. */
export function asideFix(
  noun: string,
  block: ActionCall<'set-aside'>['in'],
  ...paths: string[]
): ForTargets['workaround'] {
  return { title: `Set the ${noun} aside`, actions: [{ action: 'set-aside', in: block, paths }] }
}

interface Named {
  name: string
  onlyForTargets?: boolean
}

const listOf = (items: string[]): string => [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ')

export class Forecast {
  private readonly targets: Target[]

  constructor(names: readonly TargetName[] = []) {
    this.targets = TARGETS.filter(({ name }) => names.includes(name))
  }

  /** Whether a chosen target has anything to say of the rule's findings. */
  concerns({ name }: Named): boolean {
    return this.targets.some(({ outcomes }) => name in outcomes)
  }

  runs(rule: Named): boolean {
    return !rule.onlyForTargets || this.concerns(rule)
  }

  minds(rule: Named, variant: string): boolean {
    return this.targets.some((target) => outcomeOf(target, rule, variant))
  }

  /** The finding as the targets have it, or undefined where it was made only for targets and none of them minds. */
  tell(rule: Named, finding: Finding, { variant = ANY, workaround }: ForTargets): Finding | undefined {
    if (!this.targets.length) return finding
    const told = this.targets.flatMap((target) => {
      const outcome = outcomeOf(target, rule, variant)
      return outcome ? [{ ...outcome, target }] : []
    })
    if (!told.length) return rule.onlyForTargets ? undefined : finding
    const severities = told.map(({ severity }) => severity)
    // An ordinary fault is milder than its rule says only where every target is known to put up with it.
    if (!rule.onlyForTargets && told.length < this.targets.length) severities.push(finding.severity)
    const effects = told.map(({ target, effect }) => `${target.title} ${target.version} ${effect}`)
    const { message, fixes } = finding
    return {
      ...finding,
      severity: severities.reduce((a, b) => (GRAVITY[b] > GRAVITY[a] ? b : a)),
      message: `${listOf(effects)}: ${message.charAt(0).toLowerCase()}${message.slice(1)}`,
      fixes:
        workaround && !hasSafeFix(finding)
          ? [{ ...workaround, safe: true }, ...fixes.filter(({ title }) => title !== workaround.title)]
          : fixes,
      targets: told.map(({ target }) => target.name),
      variant: told.some(({ target }) => Object.hasOwn(target.outcomes[rule.name]!, variant)) ? variant : ANY,
    }
  }
}

function outcomeOf({ outcomes }: Target, { name }: Named, variant: string): Outcome | undefined {
  const byVariant = outcomes[name]
  return byVariant?.[Object.hasOwn(byVariant, variant) ? variant : ANY]
}
