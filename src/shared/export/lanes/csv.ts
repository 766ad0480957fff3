import type { Format } from '../format'
import type { Frame } from '../frame'
import { encoded } from '../text'
import { Lanes, SETTINGS, VERSION } from './lanes'

const POINT = ['s', 'distance', 'x', 'y', 'z', 'heading', 'curvature', 'width', 'speed'] as const

export const centreLines: Format = {
  extension: 'csv',
  label: 'Centre Lines',
  settings: SETTINGS,
  write: (scene) => [{ name: scene.fileName, chunks: encoded(rows(new Lanes(scene), scene.frame)) }],
}

function* rows(lanes: Lanes, { axes, origin }: Frame): Generator<string> {
  // The origin goes in every row, since CSV has no other place that all its readers pass over.
  const frame = [VERSION, axes, ...origin].join()
  yield `id,road,section,lane,type,${POINT.join()},version,axes,origin_x,origin_y,origin_z\r\n`
  for (const [leg, id] of lanes.ids) {
    const name = [id, cell(leg.road.id), leg.section.index, leg.lane.id, cell(leg.lane.type)].join()
    for (const point of lanes.pointsOf(lanes.courseOf(leg)))
      yield `${name},${POINT.map((column) => point[column]).join()},${frame}\r\n`
  }
}

/** A spreadsheet runs what begins like a formula even inside quotes, unless an apostrophe comes first. */
function cell(text: string): string {
  const inert = /^\s*[=+\-@]/.test(text) && !/^-[\d.]+$/.test(text) ? `'${text}` : text
  return /[",;\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert
}
