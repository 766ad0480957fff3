// Lines that have been read, with their coordinates made sense of.
import { coordinateSystem } from '../../export/geo-reference'
import type { Bounds } from '../../geometry/bounds'
import { orReason, Refusal } from '../../refusal'
import { counted } from '../../rules/words'
import { boxOf } from '../area'
import { isSwapped } from '../country'
import type { FeatureClass, Position, Source } from '../importer'
import { buildTracks } from './build'
import type { NamedLine } from './track'

const LABELS: Record<NamedLine['class'], string> = {
  lines: 'Tracks and lines',
  routes: 'Planned routes',
  outlines: 'Outlines of areas',
}
/** Data that is less across than this is no road in metres, so it is in degrees, whatever its columns are called. */
const LEAST_METRES = 2

/** `units` is what the format or the header says. `system` is the coordinate system, where the file names one. */
export async function trackSource(
  read: NamedLine[],
  units: 'degrees' | 'metres' | 'unknown',
  system?: string,
): Promise<Source> {
  let lines = read.filter(({ points }) => points.length > 1)
  if (!lines.length) throw new Refusal('It has no line of two points or more.')
  const notes: string[] = []
  const single = read.filter(({ points }) => points.length === 1).length
  if (single) notes.push(`Left out: ${counted(single, 'line')} of only one point.`)
  const box = (): Bounds =>
    boxOf(
      lines.map(({ points }) => points),
      false,
    )!
  const change = (to: (points: Position[]) => Position[]): void => {
    lines = lines.map((line) => ({ ...line, points: to(line.points) }))
  }

  const { minX, minY, maxX, maxY } = box()
  const [mostX, mostY] = [Math.max(-minX, maxX), Math.max(-minY, maxY)]
  const couldBeDegrees = Math.max(mostX, mostY) <= 360 && Math.min(mostX, mostY) <= 90
  const isTiny = Math.max(maxX - minX, maxY - minY) < LEAST_METRES
  if (units === 'degrees' && !couldBeDegrees) {
    const [x, y] = lines.flatMap(({ points }) => points).find(([a, b]) => Math.abs(a) > 360 || Math.abs(b) > 90)!
    throw new Refusal(`Latitude ${y}, longitude ${x} is not on Earth. Both must be in degrees.`)
  }
  if (isTiny && minX === maxX && minY === maxY) throw new Refusal('All its points lie at one place.')
  const geographic = couldBeDegrees && (units !== 'metres' || isTiny)
  if (geographic && units === 'metres') notes.push('x and y were taken as longitude and latitude.')
  if (geographic) {
    // A receiver that has no fix yet reports 0, 0.
    const isFix = ([x, y]: Position): boolean => x !== 0 || y !== 0
    change((points) => (points.some(([x, y]) => Math.hypot(x, y) > 1) ? points.filter(isFix) : points))
    if (await isSwapped(box())) {
      change((points) => points.map(([x, y, z]) => (z === undefined ? [y, x] : [y, x, z])))
      notes.push('Latitude and longitude were swapped, since as they stand the data is not on land.')
    }
  }
  const isKnown = !!system && typeof orReason(() => coordinateSystem(system)) !== 'string'
  if (!geographic && system && !isKnown)
    notes.push(`${system} is not a projection that Lanewright knows. Give it as a PROJ string.`)

  const present = Object.entries(LABELS).filter(([name]) => lines.some((line) => line.class === name))
  return {
    geographic,
    projection: !geographic && isKnown ? system : undefined,
    lines,
    // A route beside a track is a rougher copy of it, and an outline beside lines is no road.
    classes: present.map(([name, label], i): FeatureClass => ({ name, label, usual: i === 0 })),
    build(context) {
      for (const message of notes) context.note({ message })
      return buildTracks(lines, context)
    },
  }
}
