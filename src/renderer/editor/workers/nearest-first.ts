// The order of long work: outwards from where the user is looking.
import { whereabouts } from '../../../shared/document/whereabouts'
import type { Job } from '../../../shared/engine/job'
import type { Point } from '../../../shared/finding'
import { planDistance } from '../../../shared/geometry/vector'

/** That place must move so many metres before the jobs are sorted again. */
const NOTICEABLE = 200

function positionOf({ text, around }: Job): readonly number[] | undefined {
  return around?.slabs?.[0]?.origin ?? whereabouts(text)
}

/** Gives a function that puts the nearest job at the end. With no focus, it is the one in the middle of the map. */
export function nearestFirst(focusNow: () => Point | undefined): (waiting: Job[]) => void {
  const sortedAbout = new WeakMap<Job[], Point>()
  return (waiting) => {
    const [focus, last] = [focusNow(), sortedAbout.get(waiting)]
    if (last && (!focus || planDistance(focus, last) < NOTICEABLE)) return
    const positions = waiting.map(positionOf)
    const known = positions.filter((each) => !!each)
    const mean = (axis: number): number => known.reduce((sum, each) => sum + each[axis]!, 0) / (known.length || 1)
    const [x, y] = focus ?? [mean(0), mean(1)]
    sortedAbout.set(waiting, [x, y, 0])
    const away = (at?: readonly number[]): number => (at ? Math.hypot(at[0]! - x, at[1]! - y) : Number.MAX_VALUE)
    const ranked = waiting.map((job, i) => ({ job, away: away(positions[i]) })).sort((a, b) => b.away - a.away)
    ranked.forEach(({ job }, i) => (waiting[i] = job))
  }
}
