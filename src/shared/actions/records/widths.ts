// Lane widths on a reworked road.
import { NO_WIDTH } from '../../geometry/lane-edges'
import { constant, least, NEAR_S, sum, type Piece } from '../../geometry/pieces'
import { lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import type { LaneLayer, Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { children } from '../../xml/node'
import { drop, writePieces } from '../tree'

/** A first record that starts late holds its first value until then. */
function fromStart(records: Piece[], s: number): Piece[] {
  return records[0] && records[0].s > s + NEAR_S ? [constant(s, records[0].a), ...records] : records
}

/** A lane's width along its section, whether the file gives widths or borders. */
export function widthPieces(layer: LaneLayer, section: LaneSection, lane: Lane): Piece[] {
  if (lane.widths.length || !lane.borders.length) return fromStart(lane.widths, lane.s)
  const sign = Math.sign(lane.id)
  const side = section[sign > 0 ? 'left' : 'right']
  const inside = side
    .slice(0, side.indexOf(lane))
    .map((each): [number, Piece[]] => [-1, widthPieces(layer, section, each)])
  return sum([[sign, fromStart(lane.borders, lane.s)], [-sign, layer.laneOffset], ...inside], lane.s, section.end)
}

/** Restates borders as the same widths, since borders neither make room for a neighbour nor allow a lane offset. */
export function preferWidths(road: Road): void {
  const bordered = road.sections.flatMap((section) =>
    lanesOf(section).flatMap((lane) =>
      lane.borders.length ? [{ lane, pieces: widthPieces(road, section, lane) }] : [],
    ),
  )
  for (const { lane, pieces } of bordered) {
    if (!children(lane.node, 'border').length) continue
    if (lane.widths.length) drop(lane.node, ({ name }) => name === 'border')
    for (const node of children(lane.node, 'border')) node.name = 'width'
    if (!lane.widths.length) writePieces(lane.node, 'width', pieces, lane.s)
  }
}

export function writeWidth(road: Road, section: LaneSection, lane: Lane, pieces: Piece[]): void {
  if (least(pieces, section.end) < Math.min(0, least(widthPieces(road, section, lane), section.end)) - NO_WIDTH)
    throw new Refusal(`Lane ${lane.id} of road ${road.id} would have a negative width.`)
  if (lanesOf(section).some(({ borders }) => borders.length)) preferWidths(road)
  writePieces(lane.node, 'width', pieces, lane.s)
}
