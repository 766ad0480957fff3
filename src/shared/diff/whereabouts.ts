// Where in the world an element is that has no shape of its own, such as a junction or a controller.
import { parseBlock, type Block } from '../document/block'
import { blocksById, blocksNamed } from '../document/document'
import type { Point } from '../finding'
import { readSignals } from '../model/signals'
import type { XmlNode } from '../xml/node'
import { outlineOf, pointsAt, type Version } from './version'

const ROAD_ATTRIBUTES = ['connectingRoad', 'roadId', 'mainRoad', 'crossingRoad']
const SIGNAL_IDS = /[<:]signal\s[^>]*?\bid=(["'])(.*?)\1/g

export class Whereabouts {
  private signalRoads?: Map<string, Block>

  constructor(private readonly version: Version) {}

  /** The points of the roads, signals and junctions that it names. */
  of(node: XmlNode): Point[] {
    const { version } = this
    const { signalId, linkedRoad, contactPoint, junction } = node.attrs
    const road = (id: string | undefined): ReturnType<Version['road']> => version.road(version.roadBlock(id))
    const linked = road(linkedRoad)
    const group = node.name === 'junctionReference' && blocksById(version.doc, 'junction', junction)[0]
    const member = group && parseBlock(group).root
    return [
      ...ROAD_ATTRIBUTES.flatMap((name) => outlineOf(road(node.attrs[name]))),
      ...pointsAt(linked, contactPoint === 'end' && linked ? linked.length : 0),
      ...(signalId === undefined ? [] : this.ofSignal(signalId)),
      ...(member ? this.of({ ...member, children: member.children.filter(({ name }) => name === 'connection') }) : []),
      ...node.children.flatMap((each) => this.of(each)),
    ]
  }

  private ofSignal(id: string): Point[] {
    this.signalRoads ??= new Map(
      blocksNamed(this.version.doc, 'road').flatMap((block) =>
        Array.from(block.text.matchAll(SIGNAL_IDS), (found): [string, Block] => [found[2]!, block]),
      ),
    )
    const road = this.version.road(this.signalRoads.get(id))
    const signal = road && readSignals(road.node).find((each) => each.id === id)
    return signal ? pointsAt(road, signal.s, signal.t) : []
  }
}
