// What a connecting road gave up is not lost where another one between the same two arms has taken it over.
import { startTagValue, type Block } from '../document/block'
import { pushTo } from '../lists'
import { ENDS } from '../model/end'
import { lanesOf, type Lane } from '../model/lanes'
import type { Road } from '../model/road'
import { children } from '../xml/node'
import type { RoadMatches } from './match-roads'
import type { Sides } from './pairing'
import type { Version } from './version'

export class Heirs {
  /** The later roads that are new or changed, by their junction, each with what it was. */
  private byJunction?: Map<string | undefined, { before?: Block; after: Block }[]>

  constructor(
    private readonly versions: Sides<Version>,
    private readonly roads: RoadMatches,
  ) {}

  /** The id of the road that has gained a lane of this type. `road` is the later one that lacks it. */
  ofLane(road: Road, lane: Lane): string | undefined {
    return this.gaining(road, ({ type }) => type === lane.type)
  }

  /** The same for a lane's marks. */
  ofMarks(road: Road, lane: Lane): string | undefined {
    return this.gaining(road, (other) => paintOf(other) === paintOf(lane))
  }

  private gaining(road: Road, isLike: (lane: Lane) => boolean): string | undefined {
    if (road.junction === undefined) return undefined
    const count = (each: Road | undefined): number =>
      (each?.sections ?? []).reduce(
        (most, section) => Math.max(most, [...lanesOf(section), section.center].filter((l) => l && isLike(l)).length),
        0,
      )
    return this.inJunction(road.junction).find(({ before, after }) => {
      const other = this.versions.after.road(after)!
      const isBeside = other.id !== road.id && armsOf(other) === armsOf(road)
      return isBeside && count(other) > count(this.versions.before.road(before))
    })?.after.id
  }

  private inJunction(id: string): { before?: Block; after: Block }[] {
    if (!this.byJunction) {
      this.byJunction = new Map()
      const kept = this.roads.matches.map(({ stretches: [first] }) => ({
        before: first!.before.block,
        after: first!.after.block,
      }))
      for (const each of [...this.roads.alone.after.map((after) => ({ after })), ...kept])
        pushTo(this.byJunction, startTagValue(each.after.text, 'junction'), each)
    }
    return this.byJunction.get(id) ?? []
  }
}

const armsOf = ({ links }: Road): string =>
  ENDS.map((end) => `${links[end]?.elementId} ${links[end]?.contactPoint}`)
    .sort()
    .join()

const paintOf = ({ node }: Lane): string =>
  [...new Set(children(node, 'roadMark').map(({ attrs }) => `${attrs.type} ${attrs.color ?? 'standard'}`))]
    .sort()
    .join()
