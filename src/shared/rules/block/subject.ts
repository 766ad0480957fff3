import type { ActionCall, Fix } from '../../finding'
import type { Road } from '../../model/road'
import type { AttributeValues, XmlNode } from '../../xml/node'
import { pathTo, trailAt } from '../../xml/path'
import type { Tolerances } from '../rule'
import { validate, type Violation } from '../schema/validate'
import { clipped } from '../words'
import { sidesOf, type Side } from './sides'
import { Plan } from './plan'
import { placedIn } from './placed'

/** What many rules are about, and most elements lack. */
export type Trait = 'faults' | 'sections' | 'borders' | 'roadside'

/** The top-level element in hand, with what several rules need of it. */
export class Subject {
  /** Absent where a segment cannot be read, so that the chain cannot be judged. */
  readonly plan: Plan | undefined
  readonly violations: Violation[]
  /** Empty where there is no plan, since nothing then says where the lanes end. */
  readonly sides: Side[]
  readonly traits: Trait[] = []

  constructor(
    readonly root: XmlNode,
    /** The root as a road, if it is one. */
    readonly road: Road | undefined,
    readonly revision: number,
    readonly tolerances: Readonly<Tolerances>,
  ) {
    this.plan = this.road && Plan.of(this.road, tolerances)
    this.sides = this.plan ? sidesOf(this.road!, this.plan.length) : []
    this.violations = validate(root, revision)
    if (this.violations.length || road?.flaws.length) this.traits.push('faults')
    if (road && road.sections.length > 1) this.traits.push('sections')
    if (this.sides.some(({ lanes }) => lanes.some(({ borders }) => borders.length))) this.traits.push('borders')
    if (placedIn(this, 'objects').length + placedIn(this, 'signals').length) this.traits.push('roadside')
  }

  /** "road 12" */
  get name(): string {
    const { name, attrs } = this.root
    return attrs.id === undefined ? `the ${name}` : `${name} ${clipped(attrs.id)}`
  }

  /** "<width> in lane -1 of road 12" */
  describe(node: XmlNode): string {
    if (node === this.root) return this.name
    const owner = trailAt(this.root, node.start).findLast(
      (each) => each !== this.root && OWNERS.has(each.name) && each.attrs.id !== undefined,
    )
    const whole = owner ? `${owner.name} ${clipped(owner.attrs.id!)} of ${this.name}` : this.name
    return owner === node ? whole : `<${clipped(node.name)}> in ${whole}`
  }

  parentOf(node: XmlNode): XmlNode | undefined {
    return trailAt(this.root, node.start).at(-2)
  }

  /** Whether a value that the model needs of this element could not be read. */
  isFlawed(node: XmlNode): boolean {
    return this.road?.flaws.some((flaw) => flaw.node === node) ?? false
  }

  /** How an action names this block. */
  get ref(): { element: string; id?: string } {
    const { name, attrs } = this.root
    return attrs.id === undefined ? { element: name } : { element: name, id: attrs.id }
  }

  path(node: XmlNode): string {
    return pathTo(this.root, node)
  }

  /** Undefined removes an attribute. */
  set(node: XmlNode, values: AttributeValues): ActionCall {
    return { action: 'set-attributes', in: this.ref, ...this.change(node, values) }
  }

  setEach(changes: [XmlNode, AttributeValues][]): ActionCall {
    return {
      action: 'set-many-attributes',
      in: this.ref,
      changes: changes.map(([node, values]) => this.change(node, values)),
    }
  }

  remove(...nodes: XmlNode[]): ActionCall {
    return { action: 'remove-elements', in: this.ref, paths: nodes.map((node) => this.path(node)) }
  }

  private change(node: XmlNode, values: AttributeValues): ActionCall<'set-many-attributes'>['changes'][number] {
    const entries = Object.entries(values).map(([name, value]) => [name, value ?? null])
    return { path: this.path(node), values: Object.fromEntries(entries) }
  }
}

const OWNERS = new Set(['lane', 'signal', 'object', 'connection'])

export function fix(title: string, safe: boolean, ...actions: ActionCall[]): Fix {
  return { title, safe, actions }
}
