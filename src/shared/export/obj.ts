import { plus, pointAt } from '../geometry/vector'
import type { Format, Scene } from './format'
import { partsOf } from './parts'
import { encoded, short } from './text'

const HEADING = '# Lanewright OBJ export, version 1'
const MATERIAL = /\nnewmtl \w+\nKd [\d. ]+\nKs 0 0 0\nillum 1\n/g

export const obj: Format = {
  extension: 'obj',
  label: 'Wavefront OBJ',
  companion: 'mtl',
  companionName: libraryName,
  isOwnCompanion: (text) => text.replace(MATERIAL, '') === `${HEADING}\n`,
  settings: ['axes', 'origin', 'tolerance'],
  write(scene) {
    const library = scene.companionName ?? libraryName(scene.fileName)
    // Filled as the main file is read.
    const colours = new Map<string, number>()
    return [
      { name: scene.fileName, chunks: encoded(geometry(scene, library, colours)) },
      { name: library, chunks: encoded(materials(colours)) },
    ]
  },
}

function libraryName(fileName: string): string {
  return `${word(fileName.replace(/\.obj$/i, ''))}.mtl`
}

/** OBJ has no quoting: a space ends a name, # begins a comment and \ joins two lines. */
function word(text: string): string {
  return text.replace(/[\s\p{C}#\\]/gu, '_')
}

const triple = ([x, y, z]: number[]): string => `${short(x!)} ${short(y!)} ${short(z!)}`

function* geometry({ meshes, frame }: Scene, library: string, colours: Map<string, number>): Generator<string> {
  yield `${HEADING}\n# Metres. Axes: ${frame.axes}. Zero is the map's ${frame.origin.join(' ')}.\nmtllib ${library}\n`
  let [vertices, uvCount] = [1, 1]
  for (const mesh of meshes.values())
    for (const { kind, positions, normals, uvs, groups } of partsOf(mesh)) {
      const count = positions.length / 3
      yield `o ${kind}_${word(mesh.id)}\n`
      for (let i = 0; i < count; i++) {
        yield `v ${triple(frame.point(plus(mesh.origin, pointAt(positions, i))))}\n`
        yield `vn ${triple(frame.direction(pointAt(normals, i)))}\n`
        if (uvs) yield `vt ${short(uvs[2 * i]!)} ${short(uvs[2 * i + 1]!)}\n`
      }
      const corner = (i: number): string => `${vertices + i}/${uvs ? uvCount + i : ''}/${vertices + i}`
      for (const { material, indices } of groups) {
        colours.set(material.name, material.colour)
        yield `usemtl ${material.name}\n`
        for (let i = 0; i < indices.length; i += 3)
          yield `f ${corner(indices[i]!)} ${corner(indices[i + 1]!)} ${corner(indices[i + 2]!)}\n`
      }
      vertices += count
      if (uvs) uvCount += count
    }
}

function* materials(colours: Map<string, number>): Generator<string> {
  yield `${HEADING}\n`
  for (const [name, colour] of colours)
    yield `\nnewmtl ${name}\nKd ${triple([16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255))}\nKs 0 0 0\nillum 1\n`
}
