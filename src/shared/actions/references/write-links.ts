// One side of a link at a time. The actions put the sides together.
import { LINK_AT, type End, type RoadEnd } from '../../model/end'
import { lanesOf, permanentLinks, type Lane } from '../../model/lanes'
import { roadById } from '../../model/lookup'
import { readRoad, sectionAtEnd, type Road } from '../../model/road'
import { child, children, element, type AttributeValues, type XmlNode } from '../../xml/node'
import type { Draft } from '../draft'
import type { Edit } from '../edit'

/** Makes `owner`'s links at one end exactly these, reusing the elements that it has. */
function writeLinks(draft: Draft, owner: XmlNode, end: End, links: AttributeValues[]): void {
  // Links into the temporary layer last for as long as the lane leads anywhere.
  const old = children(child(owner, 'link'), LINK_AT[end]).filter(
    ({ attrs }) => !links.length || attrs.layer !== 'temporary',
  )
  links.forEach((values, i) => {
    if (old[i]) draft.set(old[i], values)
    else draft.add(draft.ensure(owner, 'link'), element(LINK_AT[end], values))
  })
  for (const node of old.slice(links.length)) draft.remove(node)
}

export function writeLaneLinks(draft: Draft, lane: Lane, end: End, ids: number[]): void {
  const stated = permanentLinks(lane, end).map(({ id }) => id)
  const ordered = [...stated.filter((id) => ids.includes(id)), ...ids.filter((id) => !stated.includes(id))]
  writeLinks(
    draft,
    lane.node,
    end,
    [...new Set(ordered)].map((id) => ({ id })),
  )
}

export type LinkTarget = RoadEnd | { junction: string } | undefined

export function writeRoadLink(draft: Draft, road: Road, end: End, to: LinkTarget): void {
  const link = to && {
    elementType: 'road' in to ? 'road' : 'junction',
    elementId: 'road' in to ? to.road : to.junction,
    contactPoint: 'road' in to ? to.end : undefined,
    elementS: undefined,
    elementDir: undefined,
  }
  writeLinks(draft, road.node, end, link ? [link] : [])
}

/** States one side of a joint: the road link, and for each lane there its pairs and no others. */
export function writeEnd(edit: Edit, { road: id, end }: RoadEnd, to: LinkTarget, pairs: [number, number][] = []): void {
  const change = (draft: Draft, root: XmlNode): void => {
    const road = readRoad(root)
    writeRoadLink(draft, road, end, to)
    const section = sectionAtEnd(road, end)
    for (const lane of section ? lanesOf(section) : []) {
      writeLaneLinks(
        draft,
        lane,
        end,
        pairs.filter(([own]) => own === lane.id).map(([, other]) => other),
      )
    }
  }
  edit.changeBlock(edit.block({ element: 'road', id }), change, true)
}

/** The road end that this end's link names, if that road exists. */
export function linkedEnd(edit: Edit, { road, end }: RoadEnd): RoadEnd | undefined {
  const link = roadById(edit.doc, road)?.links[end]
  const named = link?.elementType === 'road' && link.contactPoint && edit.has('road', link.elementId)
  return named ? { road: link.elementId, end: link.contactPoint! } : undefined
}

export function sameEnd(a: RoadEnd | undefined, b: RoadEnd | undefined): boolean {
  return a?.road === b?.road && a?.end === b?.end
}

/** Clears the far side of this end's link, unless that is `keep`, so that no one-way link is left behind. */
export function releasePartner(edit: Edit, from: RoadEnd, keep?: RoadEnd): void {
  const partner = linkedEnd(edit, from)
  if (partner && !sameEnd(partner, keep) && sameEnd(linkedEnd(edit, partner), from)) writeEnd(edit, partner, undefined)
}
