// Grouping traffic lights under controllers.
import { parseBlock } from '../../../shared/document/block'
import { blocksNamed, type MapDocument } from '../../../shared/document/document'
import type { ActionCall, Place } from '../../../shared/finding'
import { junctionById } from '../../../shared/model/lookup'
import { linkedJunction } from '../../../shared/model/road'
import { children } from '../../../shared/xml/node'
import { itemAt, type Item } from './item'

export function lightsAmong(doc: MapDocument, places: readonly Place[]): Item[] {
  return places
    .flatMap((place) => itemAt(doc, place) ?? [])
    .filter(({ node }) => node.name === 'signal' && node.attrs.dynamic === 'yes')
}

export function controllersOf(doc: MapDocument): { id: string; name: string | undefined; signals: string[] }[] {
  return blocksNamed(doc, 'controller').flatMap((block) => {
    const { root } = parseBlock(block)
    const signals = children(root, 'control').flatMap(({ attrs }) => attrs.signalId ?? [])
    return block.id === undefined ? [] : [{ id: block.id, name: root?.attrs.name, signals }]
  })
}

/** The junction that a light stands in, or that its traffic drives to. */
function junctionAhead({ road, node, s }: Item): string | undefined {
  const { orientation } = node.attrs
  const link = road.links[orientation === '+' || (orientation !== '-' && s > road.length / 2) ? 'end' : 'start']
  return road.junction ?? linkedJunction(link)
}

/** Puts lights under a controller, which is a new one without `id`. It is attached to their junction, if they share one. */
export function groupLights(doc: MapDocument, lights: Item[], id?: string): ActionCall {
  const [junction, ...others] = new Set(lights.flatMap((light) => junctionAhead(light) ?? []))
  const type = junction === undefined || others.length ? undefined : junctionById(doc, junction)?.type
  const staying = controllersOf(doc).find((each) => each.id === id)?.signals ?? []
  const signals = [...staying, ...lights.map(({ ref }) => ref.id)]
  return { action: 'group-signals', id, signals, ...(type && type !== 'direct' && { junction }) }
}
