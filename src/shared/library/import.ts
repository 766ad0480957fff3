import { z } from 'zod'
import { textOf } from '../document/document'
import { chosenClasses } from '../import/choices'
import { importMap as build, readSource } from '../import/import'
import { stemOf } from '../import/list'
import { openMap } from './maps'
import { LONG_WORK, validOptions } from './options'
import type { Imported, ImportOptions } from './types'

const OPTIONS = z.strictObject({
  traffic: z.enum(['left', 'right']).optional(),
  revision: z.string().optional(),
  projection: z.string().optional(),
  area: z
    .tuple([z.number(), z.number(), z.number(), z.number()])
    .refine(([west, south, east, north]) => west < east && south < north, 'It must be west, south, east and north')
    .transform(([minX, minY, maxX, maxY]) => ({ minX, minY, maxX, maxY }))
    .optional(),
  classes: z.array(z.string()).optional(),
  with: z.array(z.string()).default([]),
  tolerance: z.number().optional(),
  ...LONG_WORK,
})

/** A new map from OpenStreetMap, a track or centre lines. The extension of `name` says which. */
export async function importMap(
  content: Uint8Array | ArrayBuffer | string,
  name: string,
  options: ImportOptions = {},
): Promise<Imported> {
  const { with: more, classes, ...rest } = validOptions(OPTIONS, options)
  const source = await readSource(
    name,
    typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content),
  )
  const chosen = [...chosenClasses(source, classes), ...more]
  const { doc, notes } = await build(source, { ...rest, name: stemOf(name), classes: chosen })
  return { map: openMap(textOf(doc)), notes: notes.map(({ message, at }) => ({ message, ...at })) }
}
