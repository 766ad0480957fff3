// The ids that fit an attribute, the likeliest first.
import type { IdKind } from '../catalogue'
import { startTagValue, type Block } from '../document/block'
import { blocksById, blocksNamed, type MapDocument } from '../document/document'
import { ENDS, LINK_AT, type End } from '../model/end'
import { lanesOf } from '../model/lanes'
import { linkedJunction } from '../model/road'
import { mentionsOf } from '../network/mentions'
import { nearestEndsAmong, TOUCHING, type NearEnd } from '../network/nearest'
import { summarise, type EndSummary, type RoadSummary, type Summary } from '../network/summary'
import { laneScope } from './lane-scope'
import type { TolerantNode } from './tolerant-tree'
import { length } from './words'

export type Summaries = ReadonlyMap<number, Summary>

interface IdChoice {
  id: string
  detail: string
}

/** Yields its choices lazily, since only the first few of a large map's are listed. */
interface Source {
  count: number
  choices(wanted: (id: string) => boolean): Iterable<IdChoice>
}

const MOST_IDS = 500

/** With more than MOST_IDS to choose from, the list is `partial`: the likeliest that contain what is typed. */
export function idChoices(
  doc: MapDocument,
  summaries: Summaries,
  node: TolerantNode,
  attribute: string,
  kind: IdKind,
  typed: string,
): { choices: IdChoice[]; partial: boolean } {
  const source =
    kind === 'lane'
      ? listed(laneChoices(doc, node, attribute))
      : kind === 'signal' || kind === 'object'
        ? listed(ownedChoices(doc, node, kind))
        : topLevel(doc, summaries, node, attribute, kind)
  const partial = source.count > MOST_IDS
  const sought = partial ? typed.toLowerCase() : ''
  const found = new Map<string, IdChoice>()
  const take = (wanted: (id: string) => boolean, most: number): void => {
    for (const choice of source.choices((id) => wanted(id) && !found.has(id)))
      if (found.set(choice.id, choice).size >= most && partial) return
  }
  take((id) => !sought || id.toLowerCase().includes(sought), MOST_IDS)
  // An id that is typed in full must be listed, or accepting the completion would replace it with a longer one.
  if (sought && found.size === MOST_IDS) take((id) => id === typed, 0)
  return { choices: [...found.values()], partial }
}

function listed(all: IdChoice[]): Source {
  return {
    count: all.length,
    *choices(wanted) {
      for (const choice of all) if (wanted(choice.id)) yield choice
    },
  }
}

function topLevel(doc: MapDocument, summaries: Summaries, node: TolerantNode, attribute: string, kind: IdKind): Source {
  const blocks = blocksNamed(doc, kind)
  const choice = ({ id, text }: Block, near?: NearEnd): IdChoice => ({
    id: id!,
    detail: [whereabouts(near, kind), startTagValue(text, 'name')].filter(Boolean).join(', '),
  })
  return {
    count: blocks.length,
    *choices(wanted) {
      if (node.name === 'road' && wanted('-1')) yield { id: '-1', detail: 'in no junction' }
      const matters = (road: RoadSummary): boolean => kind !== 'road' || wanted(road.id)
      for (const near of kind === 'controller' ? [] : nearEnds(summaries, node, attribute, matters)) {
        const { road, end } = near
        const id = kind === 'road' ? road.id : (road.junction ?? linkedJunction(road.ends[end].link))
        const [block] = id !== undefined && wanted(id) ? blocksById(doc, kind, id) : []
        if (block?.id !== undefined) yield choice(block, near)
      }
      for (const block of blocks) if (block.id !== undefined && wanted(block.id)) yield choice(block)
    },
  }
}

function whereabouts(near: NearEnd | undefined, kind: IdKind): string {
  if (!near || !Number.isFinite(near.gap)) return ''
  const far = near.gap < TOUCHING ? 'touches' : `is ${length(Math.round(near.gap * 10) / 10)} away`
  return kind === 'road' ? `its ${near.end} ${far}` : far
}

function laneChoices(doc: MapDocument, node: TolerantNode, attribute: string): IdChoice[] {
  const scope = laneScope(doc, node, attribute)
  return scope
    ? lanesOf(scope.section).map(({ id, type }) => ({ id: String(id), detail: `${type}, road ${scope.road.id}` }))
    : []
}

function* nearEnds(
  summaries: Summaries,
  node: TolerantNode,
  attribute: string,
  matters: (road: RoadSummary) => boolean,
): Generator<NearEnd> {
  const roads = [...summaries.values()].filter((summary) => summary.kind === 'road')
  const targets = roads.filter(matters)
  const top = node.trail[0]!
  if (top.name === 'road') {
    const own = (summaries.get(top.block.key) ?? summarise(top.block.key, top)) as RoadSummary
    const end = ENDS.find((each) => LINK_AT[each] === node.name)
    const from = (end ? [end] : ENDS).map((each) => own.ends[each])
    // A road may close a loop, but no end meets itself.
    for (const near of nearestEndsAmong(targets, from)) if (!from.includes(near.road.ends[near.end])) yield near
    return
  }
  const { id } = top.attrs
  const arms = (among: RoadSummary[]): EndSummary[] =>
    ENDS.flatMap((end) => among.map(({ ends }) => ends[end]).filter(({ link }) => linkedJunction(link) === id))
  const incoming = attribute === 'incomingRoad' ? [] : arms(roads.filter((road) => road.id === node.attrs.incomingRoad))
  const from = incoming.length ? incoming : arms(roads)
  const inside = attribute === 'connectingRoad' || attribute === 'high' || attribute === 'low'
  const fits = (road: RoadSummary, end: End): boolean =>
    id === (inside ? road.junction : linkedJunction(road.ends[end].link))
  const fitting = targets.filter((road) => fits(road, 'start') || fits(road, 'end'))
  for (const near of nearestEndsAmong(fitting, from)) if (fits(near.road, near.end)) yield near
  for (const near of nearestEndsAmong(targets, from)) if (!fits(near.road, near.end)) yield near
}

/** Ids of signals or objects. Those of the cursor's road come first. */
function ownedChoices(doc: MapDocument, node: TolerantNode, kind: string): IdChoice[] {
  return [node.block, ...doc.blocks.filter((block) => block !== node.block)]
    .filter(({ name }) => name === 'road')
    .flatMap((block) =>
      Array.from(mentionsOf(block).owned?.get(kind) ?? [], (id) => ({ id, detail: `on road ${block.id ?? ''}` })),
    )
}
