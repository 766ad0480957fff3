import { z } from 'zod'
import { Refusal } from '../../refusal'
import type { XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import { blockRef } from '../action'

/** Several elements of one top-level element. */
export const targets = {
  in: blockRef,
  paths: z
    .array(z.string())
    .describe('Each leads from the top-level element to one inside it, as `path` of set-attributes.'),
}

export function elementIn(root: XmlNode, path: string): XmlNode {
  const node = nodeAt(root, path)
  if (!node) throw new Refusal(`There is no ${path} in ${root.name} ${root.attrs.id ?? ''}.`)
  return node
}

export function elementsIn(root: XmlNode, paths: string[]): XmlNode[] {
  return [...new Set(paths.map((path) => elementIn(root, path)))]
}
