// The ids that fit an attribute, the likeliest first.
import { idsInUse } from '../actions/road/references'
import type { IdKind } from '../catalogue'
import { startTagValue } from '../document/block'
import { blocksNamed, type MapDocument } from '../document/document'
import { ENDS, LINK_AT } from '../model/end'
import { lanesOf } from '../model/lanes'
import { linkedJunction } from '../model/road'
import { nearestEndsAmong, type NearEnd } from '../network/nearest'
import { summarise, type EndSummary, type RoadSummary, type Summary } from '../network/summary'
import { laneScope } from './lane-scope'
import type { Sketch } from './sketch'
import { length } from './words'

export type Summaries = ReadonlyMap<number, Summary>

export interface IdChoice {
  id: string
  detail: string
}

export function idChoices(
  doc: MapDocument,
  summaries: Summaries,
  node: Sketch,
  attribute: string,
  kind: IdKind,
): IdChoice[] {
  if (kind === 'lane') {
    const scope = laneScope(doc, node, attribute)
    return scope
      ? lanesOf(scope.section).map(({ id, type }) => ({ id: String(id), detail: `${type}, road ${scope.road.id}` }))
      : []
  }
  if (kind === 'signal' || kind === 'object') return ownedChoices(doc, node, kind)

  const named = new Map(
    blocksNamed(doc, kind).flatMap(({ id, text }) =>
      id === undefined ? [] : [[id, startTagValue(text, 'name') ?? '']],
    ),
  )
  const choices = new Map<string, string>(node.name === 'road' ? [['-1', 'in no junction']] : [])
  for (const { road, end, gap } of kind === 'controller' ? [] : nearEnds(summaries, node, attribute)) {
    const id = kind === 'road' ? road.id : (road.junction ?? linkedJunction(road.ends[end].link))
    if (id === undefined || choices.has(id) || !named.has(id)) continue
    const far = gap < 0.01 ? 'touches' : `is ${length(Math.round(gap * 10) / 10)} away`
    const where = !Number.isFinite(gap) ? '' : kind === 'road' ? `its ${end} ${far}` : far
    choices.set(id, [where, named.get(id)].filter(Boolean).join(', '))
  }
  for (const [id, name] of named) if (!choices.has(id)) choices.set(id, name)
  return Array.from(choices, ([id, detail]) => ({ id, detail }))
}

function nearEnds(summaries: Summaries, node: Sketch, attribute: string): NearEnd[] {
  const roads = [...summaries.values()].filter((summary) => summary.kind === 'road')
  const top = node.trail[0]!
  if (top.name === 'road') {
    const own = (summaries.get(top.block.key) ?? summarise(top.block.key, top)) as RoadSummary
    const end = ENDS.find((each) => LINK_AT[each] === node.name)
    const from = (end ? [end] : ENDS).map((each) => own.ends[each])
    // A road may close a loop, but no end meets itself.
    return nearestEndsAmong(roads, from).filter((near) => !from.includes(near.road.ends[near.end]))
  }
  const { id } = top.attrs
  const arms = (among: RoadSummary[]): EndSummary[] =>
    among.flatMap(({ ends }) => [ends.start, ends.end]).filter((end) => linkedJunction(end.link) === id)
  const incoming = attribute === 'incomingRoad' ? [] : arms(roads.filter((road) => road.id === node.attrs.incomingRoad))
  const fits = ({ road, end }: NearEnd): number =>
    Number(
      attribute === 'connectingRoad' || attribute === 'high' || attribute === 'low'
        ? road.junction === id
        : linkedJunction(road.ends[end].link) === id,
    )
  return nearestEndsAmong(roads, incoming.length ? incoming : arms(roads)).sort((a, b) => fits(b) - fits(a))
}

/** Those of this road come first. */
function ownedChoices(doc: MapDocument, node: Sketch, kind: string): IdChoice[] {
  const found = doc.blocks.flatMap((block) => {
    const alone = { blocks: [block], index: {} }
    return Array.from(block.name === 'road' ? idsInUse(alone, kind) : [], (id) => ({
      id,
      detail: `on road ${block.id ?? ''}`,
      own: block === node.block,
    }))
  })
  return found.sort((a, b) => Number(b.own) - Number(a.own))
}
