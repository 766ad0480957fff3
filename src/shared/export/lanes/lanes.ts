// What the lane graph and the centre lines share: the lanes, their numbers and their points.
import type { Point } from '../../finding'
import { drapesIn } from '../../geometry/junction-area'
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
  private readonly drapeOf: ReturnType<typeof drapesIn>

  constructor(private readonly scene: Scene) {
    this.graph = new LaneGraph(scene.doc)
    this.drapeOf = drapesIn(scene.doc)
    const legs = [...scene.meshes.keys()].flatMap((key) => this.graph.legsOf(key))
    this.ids = new Map(legs.map((leg, id) => [leg, id]))
  }

  courseOf(leg: Leg): Course {
    return new Course(leg, this.scene.tolerance, this.drapeOf(leg.road))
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
