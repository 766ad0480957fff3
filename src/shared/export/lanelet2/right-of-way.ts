// Each `<priority>` of a junction is an element of its own. Autoware overlooks all who yield in any element that its
// lanelet refers to, so two roads that yield to the same one must not be listed together.
import { blocksNamed } from '../../document/document'
import { junctionOf } from '../../model/lookup'
import { children } from '../../xml/node'
import type { Lanelets } from './lanelets'
import type { Member, Relation } from './osm'
import { piecesOf } from './strips'

export function addRightOfWay(lanelets: Lanelets): void {
  const { osm, strips } = lanelets
  const roads = new Map(strips.roads.map((each) => [each.road, each]))
  const laneletsOn = (id: string | undefined): Relation[] => {
    const own = roads.get(strips.graph.road(id)!)
    const all = own?.sections.flatMap((section) => section.strips) ?? []
    const driven = all.filter(({ use }) => use === 'road')
    // A road that has no lane for vehicles is a path across the others.
    return (driven.length ? driven : all).flatMap(piecesOf).flatMap((piece) => lanelets.of(piece))
  }
  for (const block of blocksNamed(strips.graph.doc, 'junction').filter(({ text }) => text.includes('priority'))) {
    for (const { attrs } of children(junctionOf(block)?.node, 'priority')) {
      const [high, low] = [laneletsOn(attrs.high), laneletsOn(attrs.low)]
      if (!high.length || !low.length || attrs.high === attrs.low) continue
      osm.regulate([...high, ...low], 'right_of_way', [
        ...high.map((lanelet): Member => ['right_of_way', lanelet]),
        ...low.map((lanelet): Member => ['yield', lanelet]),
      ])
    }
  }
}
