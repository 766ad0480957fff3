import type { MapDocument } from '../document/document'
import type { BlockMesh } from '../mesh/block-mesh'
import type { Frame } from './frame'

/** What a format is given to write. */
export interface Scene {
  doc: MapDocument
  /** The roads and junctions to write, by block key, in the file's order. Those that cannot be meshed are not here. */
  meshes: ReadonlyMap<number, BlockMesh>
  frame: Frame
  tolerance: number
  /** Of the main file, without its folder. */
  fileName: string
}

export interface ExportFile {
  /** Without a folder: all files of an export lie side by side. */
  name: string
  /** May be computed as they are read, and so can be read only once. */
  chunks: Iterable<Uint8Array>
}

export interface Format {
  /** In lower case, without the dot. */
  extension: string
  label: string
  /** The main file comes first. Read the files in order, each to its end. */
  write(scene: Scene): ExportFile[] | Promise<ExportFile[]>
}
