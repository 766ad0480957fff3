import type { Tolerances, TrackPoint } from '../../geometry/fit/noise'
import { apart, type Vertex } from '../../geometry/polygon'
import type { SourceLine } from '../importer'

/** A line of a file of tracks or centre lines. */
export interface NamedLine extends SourceLine {
  class: 'lines' | 'routes' | 'outlines'
  name?: string
}

export interface Track {
  name?: string
  points: TrackPoint[]
  tolerances: Tolerances
}

export const lengthAlong = (line: Vertex[]): number =>
  line.reduce((sum, point, i) => sum + apart(line[i - 1] ?? point, point), 0)

/** Bytes. GPX and KML take some twenty times their size while they are read. */
export const MAX_TRACK_BYTES = 32 * 2 ** 20
/** Metres, of all the lines that are taken. */
export const MAX_TRACK_LENGTH = 1_000_000
