// 1.9 lays roadworks over the lasting road: a second layer of lanes, and signs that are out of force for a while.
// Earlier revisions get the lasting lanes.
import { isTrue } from '../../model/reader'
import { children, element, type XmlNode } from '../../xml/node'
import type { Rewriting } from '../kept/rewriting'
import type { Rewrite, Visitor } from './rewrite'

const FIRST_LAYER_REVISION = 9
const LAYERS = ['layer', 'fromLayer', 'toLayer']

const isTemporary = ({ attrs }: XmlNode): boolean => LAYERS.some((name) => attrs[name] === 'temporary')

const keepTemporary: Visitor = (node, rewriting) => {
  for (const each of node.children) {
    if (each.name === 'userData') continue
    if (isTemporary(each)) rewriting.replace(node, [each])
    else for (const name of LAYERS) if (each.attrs[name] === 'permanent') delete each.attrs[name]
  }
}

/** Without any validity an item would apply to all lanes, so one that applies to none names the centre lane. */
function narrowValidity(node: XmlNode, rewriting: Rewriting, parent: XmlNode): void {
  const validities = children(node, 'validity')
  const isOutOfForce = node.name === 'signal' && isTrue(node.attrs.invalidated)
  if (isOutOfForce || (validities.length && validities.every(isTemporary)))
    rewriting.replace(node, validities, [element('validity', { fromLane: 0, toLane: 0 })])
  else keepTemporary(node, rewriting, parent)
}

const ITEMS = ['signal', 'signalReference', 'object', 'objectReference', 'tunnel', 'bridge']

export const laneLayers: Rewrite = {
  visitors: ({ to }) =>
    to < FIRST_LAYER_REVISION
      ? {
          road: keepTemporary,
          link: keepTemporary,
          connection: keepTemporary,
          ...Object.fromEntries(ITEMS.map((name) => [name, narrowValidity])),
        }
      : undefined,
}
