// What an importer is. Reading is apart from building, so that a preview can show the data before any road is made.
import type { MapDocument } from '../document/document'
import type { Bounds } from '../geometry/bounds'
import type { Vertex } from '../geometry/polygon'
import type { TrafficRule } from '../model/lane-direction'

/** Longitude and latitude on WGS 84, or x and y in metres. A third number is the height in metres. */
export type Position = [x: number, y: number, z?: number]

/** Features that are taken or left together, such as residential streets or buildings. */
export interface FeatureClass {
  name: string
  label: string
  /** Whether it is taken when the user does not choose. */
  usual: boolean
}

/** A feature as the preview draws it. */
export interface SourceLine {
  class: string
  points: Position[]
}

/** Something in the data that the map lacks, or has in another form. */
export interface ImportNote {
  message: string
  /** In the map's coordinates. */
  at?: Vertex & { z?: number }
}

/** Where and how to build. */
export interface BuildContext {
  /** A header of the chosen revision, with the projection. */
  doc: MapDocument
  /** From a position of the source to the map's x and y. */
  project(position: Position): Vertex
  /** What to keep, in the source's coordinates. `clipLine` cuts a line to it. */
  area?: Bounds
  classes: ReadonlySet<string>
  rule: TrafficRule
  /** The code of ISO 3166-1, such as "DE", where the place is known. */
  country?: string
  /** Metres that a road may lie from its line, if the user has said. */
  tolerance?: number
  /** From 0 to 1. It throws if the import has been cancelled, and the error must be let through. */
  progress(share: number): void
  note(note: ImportNote): void
}

/** A file that has been read. */
export interface Source {
  /** Whether its positions are longitude and latitude. */
  geographic: boolean
  /** Of positions in metres, where the file says. It is one that Lanewright knows. */
  projection?: string
  /** The map's origin lies in the middle of those that are taken. */
  lines: SourceLine[]
  /** Those that occur, in the order in which to list them. */
  classes: FeatureClass[]
  /** Whom the preview must name for the data. */
  credit?: string
  /** May be called again, with other choices. What cannot be built gets a note, and never fails the rest. */
  build(context: BuildContext): MapDocument | Promise<MapDocument>
}

export interface Importer {
  label: string
  /** In lower case and without the first dot, such as "osm.pbf". */
  extensions: string[]
  /** Throws a refusal that names the cause. It loads its code with `import()`, since the list is loaded at start. */
  read(bytes: Uint8Array): Promise<Source>
}
