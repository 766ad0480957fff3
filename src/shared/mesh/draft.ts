import { lastWhere } from '../document/lines'
import type { Point } from '../finding'
import type { XmlNode } from '../xml/node'
import { joinPath, step } from '../xml/path'
import type { BlockMesh, Instances, Sign } from './block-mesh'
import { Budget, OverBudget } from './budget'
import { BodyBuilder, MarkBuilder, SurfaceBuilder } from './builders'

/** One block's mesh in the making. */
export class Draft {
  readonly budget: Budget
  readonly surface: SurfaceBuilder
  readonly marks: MarkBuilder
  readonly bodies: BodyBuilder
  readonly instances: Instances[] = []
  readonly signs: Sign[] = []
  shortfall: string | undefined
  private readonly paths = new Map<XmlNode, string>()

  constructor(
    private readonly root: XmlNode,
    readonly origin: Point,
    readonly tolerance: number,
    characters: number = root.end - root.start,
  ) {
    this.budget = new Budget(characters)
    this.surface = new SurfaceBuilder(origin, this.budget)
    this.marks = new MarkBuilder(origin, this.budget)
    this.bodies = new BodyBuilder(origin, this.budget)
  }

  /** Keeps whatever `draw` has drawn when the budget runs out. */
  within(draw: () => void): void {
    try {
      draw()
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error
      this.shortfall = 'it needs more than the mesh limit'
    }
  }

  /** As `pathTo`, but naming all siblings at once, since a road may have thousands of objects. */
  pathOf(node: XmlNode): string {
    for (let parent = this.root; !this.paths.has(node) && parent.children.length;) {
      const { children } = parent
      if (!this.paths.has(children[0]!)) {
        const counts = new Map<string, number>()
        for (const each of children) {
          const index = counts.get(each.name) ?? 0
          counts.set(each.name, index + 1)
          this.paths.set(each, joinPath(this.paths.get(parent) ?? '', step(each.name, index)))
        }
      }
      parent = children[lastWhere(children.length, (i) => children[i]!.start <= node.start)]!
    }
    return this.paths.get(node) ?? ''
  }

  finish(identity: Pick<BlockMesh, 'kind' | 'id' | 'junction'>): BlockMesh {
    const { origin, instances, signs, shortfall } = this
    const [surface, marks, bodies] = [this.surface.finish(), this.marks.finish(), this.bodies.finish()]
    return { ...identity, origin, surface, marks, bodies, instances, signs, shortfall }
  }
}
