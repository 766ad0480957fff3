// The order of long work: outwards from where the camera looks.
import type { Job } from '../../shared/engine/job'
import { memoised } from '../../shared/memo'
import { useStage } from '../viewport/current'

type Spot = [x: number, y: number]

/** The camera must move so many metres before the jobs are sorted again. */
const NOTICEABLE = 200
const START = /<geometry(?=[^>]*\sx\s*=\s*["']([^"']+))(?=[^>]*\sy\s*=\s*["']([^"']+))/

const sortedAbout = new WeakMap<Job[], Spot>()

/** Roughly, and without parsing. It is not a number for what lies nowhere, such as the header. */
const spotOf = memoised(({ text, around }: Job): Spot => {
  const [x, y] = around?.slabs?.[0]?.origin ?? START.exec(text)?.slice(1) ?? []
  return [Number(x), Number(y)]
})

/** Puts the nearest job at the end. While the camera keeps the whole map in sight, it looks at the middle. */
export function nearestFirst(waiting: Job[]): void {
  const { stage } = useStage.getState()
  const target = stage?.fitting === false ? stage.panes.main.target : undefined
  const last = sortedAbout.get(waiting)
  if (last && (!target || distance([target.x, target.y], last) < NOTICEABLE)) return
  const [x, y] = target ? [target.x, target.y] : middleOf(waiting)
  sortedAbout.set(waiting, [x, y])
  waiting
    .map((job) => ({ job, away: distance(spotOf(job), [x, y]) }))
    .sort((a, b) => b.away - a.away)
    .forEach(({ job }, index) => (waiting[index] = job))
}

function distance(a: Spot, b: Spot): number {
  const metres = Math.hypot(a[0] - b[0], a[1] - b[1])
  return Number.isFinite(metres) ? metres : Number.MAX_VALUE
}

function middleOf(jobs: Job[]): Spot {
  const spots = jobs.map(spotOf).filter(([x, y]) => Number.isFinite(x + y))
  const mean = (axis: 0 | 1): number => spots.reduce((sum, spot) => sum + spot[axis], 0) / (spots.length || 1)
  return [mean(0), mean(1)]
}
