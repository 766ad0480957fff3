import { z } from 'zod'
import type { XmlNode } from '../../xml/node'
import { blockRef } from '../action'
import { elementIn } from '../draft'

/** Several elements of one top-level element. */
export const targets = {
  in: blockRef,
  paths: z
    .array(z.string())
    .describe('Each leads from the top-level element to one inside it, as `path` of set-attributes.'),
}

export function elementsIn(root: XmlNode, paths: string[]): XmlNode[] {
  return [...new Set(paths.map((path) => elementIn(root, path)))]
}
