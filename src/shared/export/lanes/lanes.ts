// What the lane graph and the centre lines share: the lanes, their numbers and their points.
import { parseBlock } from '../../document/block'
import { blocksById, type MapDocument } from '../../document/document'
import type { Point } from '../../finding'
import { gridDrape } from '../../mesh/junction/boundary'
import type { Drape } from '../../mesh/rows'
import { readBoundary } from '../../model/junction-area'
import { roadById } from '../../model/lookup'
import { LaneGraph } from '../../traffic/lane-graph'
import type { Leg } from '../../traffic/leg'
import type { Scene } from '../format'
import { DEFAULT_SPACING, type Setting } from '../settings'
import { short } from '../text'
import { Course } from './course'

export const VERSION = 1
export const SETTINGS: Setting[] = ['axes', 'origin', 'tolerance', 'spacing']

type Xyz = Record<'x' | 'y' | 'z', number>
export type LanePoint = Xyz &
  Record<'s' | 'distance' | 'heading' | 'curvature' | 'width', number> & { speed: number | null }

export class Lanes {
  readonly graph: LaneGraph
  /** Each lane that is written, and its place in the list. */
  readonly ids: ReadonlyMap<Leg, number>
  private readonly drapes = new Map<string | undefined, Drape | undefined>([[undefined, undefined]])

  constructor(private readonly scene: Scene) {
    this.graph = new LaneGraph(scene.doc)
    const legs = [...scene.meshes.keys()].flatMap((key) => this.graph.legsOf(key))
    this.ids = new Map(legs.map((leg, id) => [leg, id]))
  }

  courseOf(leg: Leg): Course {
    const { junction } = leg.road
    if (!this.drapes.has(junction)) this.drapes.set(junction, drapeOf(this.scene.doc, junction!))
    return new Course(leg, this.scene.tolerance, this.drapes.get(junction))
  }

  pointsOf(course: Course): LanePoint[] {
    return course.points(this.scene.settings.spacing ?? DEFAULT_SPACING).map(({ point, speed = Infinity, ...rest }) => {
      const { x, y, z } = this.place(point)
      return {
        x,
        y,
        z,
        s: short(rest.s),
        distance: short(rest.distance),
        heading: short(rest.heading, 1e6),
        curvature: short(rest.curvature, 1e6),
        width: short(rest.width),
        speed: speed < Infinity ? short(speed) : null,
      }
    })
  }

  place(point: Point): Xyz {
    const [x, y, z] = this.scene.frame.point(point)
    return { x: short(x), y: short(y), z: short(z) }
  }
}

function drapeOf(doc: MapDocument, id: string): Drape | undefined {
  const [block] = blocksById(doc, 'junction', id)
  const junction = block?.text.includes('<elevationGrid') ? parseBlock(block).root : undefined
  return (
    junction && gridDrape({ junction, roads: readBoundary(junction).flatMap(({ road }) => roadById(doc, road) ?? []) })
  )
}
