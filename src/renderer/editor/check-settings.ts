// How strictly maps are checked. It holds for every map, and between runs.
import type { CheckOptions, Tolerances } from '../../shared/rules/rule'
import type { TargetName } from '../../shared/rules/targets/list'
import { settings } from '../host/settings'

export const checkSettings = settings('check', {
  ignore: [] as string[],
  /** Those that the user has changed. */
  tolerances: {} as Partial<Tolerances>,
  /** Null is each map's own. */
  revision: null as number | null,
  /** The readers that maps are made for. */
  targets: [] as TargetName[],
})

export function checkOptions(): CheckOptions {
  const { ignore, tolerances, revision, targets } = checkSettings.getState()
  return { ignore, tolerances, revision: revision ?? undefined, targets }
}

export function switchRule(name: string, on: boolean): void {
  checkSettings.setState(({ ignore }) => ({
    ignore: on ? ignore.filter((each) => each !== name) : [...ignore, name],
  }))
}
