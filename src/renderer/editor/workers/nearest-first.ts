// The order of long work: outwards from where the camera looks.
import { whereabouts, type PlanPoint } from '../../../shared/document/whereabouts'
import type { Job } from '../../../shared/engine/job'
import { useStage } from '../../viewport/current'

/** The camera must move so many metres before the jobs are sorted again. */
const NOTICEABLE = 200

const sortedAbout = new WeakMap<Job[], PlanPoint>()

function spotOf({ text, around }: Job): PlanPoint | undefined {
  const origin = around?.slabs?.[0]?.origin
  return origin ? [origin[0], origin[1]] : whereabouts(text)
}

/** Puts the nearest job at the end. While the camera keeps the whole map in sight, it looks at the middle. */
export function nearestFirst(waiting: Job[]): void {
  const { stage } = useStage.getState()
  const target = stage?.fitting === false ? stage.panes.main.target : undefined
  const last = sortedAbout.get(waiting)
  if (last && (!target || Math.hypot(target.x - last[0], target.y - last[1]) < NOTICEABLE)) return
  const placed: { job: Job; spot: PlanPoint; away: number }[] = []
  const nowhere: Job[] = []
  for (const job of waiting) {
    const spot = spotOf(job)
    if (spot) placed.push({ job, spot, away: 0 })
    else nowhere.push(job)
  }
  const mean = (axis: 0 | 1): number => placed.reduce((sum, { spot }) => sum + spot[axis], 0) / (placed.length || 1)
  const [x, y] = target ? [target.x, target.y] : [mean(0), mean(1)]
  sortedAbout.set(waiting, [x, y])
  for (const each of placed) each.away = (each.spot[0] - x) ** 2 + (each.spot[1] - y) ** 2
  placed.sort((a, b) => b.away - a.away)
  for (let i = waiting.length - 1; i >= 0; i--) waiting[i] = placed.pop()?.job ?? nowhere.pop()!
}
