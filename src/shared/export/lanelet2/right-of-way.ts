// Each `<priority>` of a junction is an element of its own. Autoware overlooks all who yield in any element that its
// lanelet refers to, so two roads that yield to the same one must not be listed together.
import { blocksNamed } from '../../document/document'
import { numberOr } from '../../model/lane-records'
import { junctionOf } from '../../model/lookup'
import { children, type XmlNode } from '../../xml/node'
import type { Lanelets } from './lanelets'
import type { Member, Relation } from './osm'
import { piecesOf } from './strips'

export function addRightOfWay(lanelets: Lanelets): void {
  const { osm, strips } = lanelets
  const roads = new Map(strips.roads.map((each) => [each.road, each]))
  const laneletsOn = (id: string | undefined, junction: XmlNode): Relation[] => {
    const all = roads.get(strips.graph.road(id)!)?.sections.flatMap((section) => section.strips) ?? []
    const driven = all.filter(({ use }) => use === 'road')
    // A virtual junction takes only a stretch of its main road.
    const range = id === junction.attrs.mainRoad ? junction : undefined
    const [from, to] = [numberOr(range, 'sStart', -Infinity), numberOr(range, 'sEnd', Infinity)]
    // A road that has no lane for vehicles is a path across the others.
    return (driven.length ? driven : all)
      .flatMap(piecesOf)
      .filter(({ stations }) => stations[0]! <= to && stations.at(-1)! >= from)
      .flatMap((piece) => lanelets.of(piece))
  }
  const blocks = blocksNamed(strips.graph.doc, 'junction').filter(({ text }) => text.includes('priority'))
  for (const { node } of blocks.flatMap((block) => junctionOf(block) ?? [])) {
    for (const { attrs } of children(node, 'priority')) {
      const [high, low] = [laneletsOn(attrs.high, node), laneletsOn(attrs.low, node)]
      if (!high.length || !low.length || attrs.high === attrs.low) continue
      osm.regulate([...high, ...low], 'right_of_way', [
        ...high.map((lanelet): Member => ['right_of_way', lanelet]),
        ...low.map((lanelet): Member => ['yield', lanelet]),
      ])
    }
  }
}
