// From a file of other data to a new map.
import { Edit } from '../actions/edit'
import { writeBounds } from '../actions/header-bounds'
import { blankMap } from '../actions/templates/blank'
import { FIRST_RULE_REVISION } from '../catalogue/revisions'
import { blocksNamed, type MapDocument } from '../document/document'
import { gunzip, isGzip } from '../document/gzip'
import { projection, type Projection } from '../export/geo-reference'
import { Refusal } from '../refusal'
import { writable } from '../xml/escape'
import { longitudeNear } from './area'
import { chosenClasses, extentOf, vetTolerance, type ImportChoices } from './choices'
import { countryAt, type Country } from './country'
import type { ImportNote, Position, Source } from './importer'
import { IMPORT_EXTENSIONS, importerOf } from './list'

export interface ImportOptions extends ImportChoices {
  /** From 0 to 1. */
  progress?(share: number): void
  signal?: AbortSignal
}

export interface Imported {
  doc: MapDocument
  notes: ImportNote[]
  country?: Country
}

/** Reads a file by the extension of its name. */
export async function readSource(fileName: string, bytes: Uint8Array): Promise<Source> {
  const importer = importerOf(fileName)
  if (!importer)
    throw new Refusal(`Its name must end in one of ${IMPORT_EXTENSIONS.map((each) => `.${each}`).join(', ')}.`)
  if (!bytes.length) throw new Refusal('The file is empty.')
  return importer.read(isGzip(bytes) ? gunzip(bytes) : bytes)
}

export async function importMap(source: Source, options: ImportOptions): Promise<Imported> {
  const { area, tolerance, traffic, signal } = options
  vetTolerance(tolerance)
  const box = extentOf(source, options)
  const middle: Position = [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2]
  const { doc, onEarth } = startMap(source, middle, options)
  const place = source.geographic ? middle : onEarth?.unproject(middle[0], middle[1])
  const country = place && (await countryAt(longitudeNear(place[0], 0), place[1]))
  const rule = traffic ? (traffic === 'left' ? 'LHT' : 'RHT') : (country?.rule ?? 'RHT')
  const { revision } = new Edit(doc)
  if (rule === 'LHT' && revision < FIRST_RULE_REVISION)
    throw new Refusal(`OpenDRIVE 1.${revision} cannot state left-hand traffic. Choose 1.5 or later.`)

  const notes: ImportNote[] = []
  const built = await source.build({
    doc,
    project(position) {
      const [x, y] = (source.geographic ? onEarth!.project(position[0], position[1]) : position) ?? []
      if (x === undefined || y === undefined)
        throw new Refusal(`The projection does not cover latitude ${position[1]}, longitude ${position[0]}.`)
      return { x, y }
    },
    area,
    classes: chosenClasses(source, options.classes),
    rule,
    country: country?.code,
    tolerance,
    progress(share) {
      signal?.throwIfAborted()
      options.progress?.(share)
    },
    // A place may be one of the importer's own objects, with much more in it.
    note: ({ message, at }) =>
      void notes.push({ message, at: at && { x: at.x, y: at.y, ...(at.z !== undefined && { z: at.z }) } }),
  })
  if (!blocksNamed(built, 'road').length)
    throw new Refusal(`No road could be built. ${notes.at(-1)?.message ?? ''}`.trim())
  const edit = new Edit(built)
  writeBounds(edit)
  options.progress?.(1)
  return { doc: edit.doc, notes, country }
}

/** A header with the user's projection, or the one that the data is in, or one about the middle of the data. */
function startMap(
  source: Source,
  [longitude, latitude]: Position,
  { name, revision = '1.7', projection: chosen }: ImportChoices,
): { doc: MapDocument; onEarth?: Projection } {
  if (!/^1\.[4-9]$/.test(revision)) throw new Refusal(`The revision must be from 1.4 to 1.9, not "${revision}".`)
  const edit = new Edit(blankMap(name, Number(revision[2])))
  const degrees = (value: number): string => value.toFixed(7).replace(/\.?0+$/, '')
  const origin = `+lat_0=${degrees(latitude)} +lon_0=${degrees(longitudeNear(longitude, 0))}`
  const local = `+proj=tmerc ${origin} +k=1 +x_0=0 +y_0=0 +datum=WGS84 +units=m +no_defs`
  const text = chosen?.trim() || (source.geographic ? local : source.projection)
  if (!text) return { doc: edit.doc }
  edit.change({ element: 'header' }, (draft, header) => (draft.ensure(header, 'geoReference').text = writable(text)))
  return { doc: edit.doc, onEarth: projection(edit.doc) }
}
