import type { ChangeSet } from '../document/change-set'
import type { MapDocument } from '../document/document'
import type { Finding } from '../finding'
import { sameItems } from '../lists'
import { partsOf } from '../network/partition'
import type { Summary } from '../network/summary'
import { Cell } from '../network/tracking'
import { checkFileLevel, keepsFileLevel } from '../rules/check-file-level'
import { Judge } from '../rules/network/judge'
import { Scene } from '../rules/network/rule'
import { topologyOf } from '../rules/network/topology'
import { tolerancesOf, type CheckOptions } from '../rules/rule'
import { Chunks } from './chunks'
import { AlikeFindings } from './fold-alike'
import type { JobResult } from './job'

/** Goes stale when anything changes that the network rules looked up for this block. */
class BlockState extends Cell<void> {
  /** Those of the rules about one block, and then those of the network rules. */
  findings: Finding[] = []
  /** The keys of the blocks that it is joined to. */
  joined: readonly number[] = []
  /** Its place among the elements, in the file's order. */
  index = 0

  constructor(
    readonly key: number,
    /** The findings of the rules about one block. */
    public local: Finding[],
  ) {
    super(undefined)
  }
}

/** More than an edit concerns, and few enough to take no longer than a frame or two. */
const BLOCKS_AT_A_TIME = 200

/** Holds the findings of a map, and renews those that a change can affect. */
export class Checker {
  readonly scene: Scene
  private readonly judge: Judge
  private readonly states = new Map<number, BlockState>()
  private readonly stale = new Set<BlockState>()
  private findings = new Chunks([], findingsOf)
  private joins = new Chunks([], joinsOf)
  private readonly alike = new AlikeFindings()
  private keyRange: [first: number, last: number] = [0, 0]
  private topologyChanged = false
  private elementsMoved = false
  /** Those about the root and the text between elements. */
  fileLevelFindings: readonly Finding[] = []
  private wholeMapFindings: () => Finding[] = () => []

  constructor(
    revision: number,
    private readonly options: CheckOptions,
    /** There will be only one update. */
    once: boolean = false,
  ) {
    this.scene = new Scene(options.revision ?? revision, tolerancesOf(options))
    this.scene.tracker.watching = !once
    this.scene.onStale = (cell) => void (cell instanceof BlockState && this.stale.add(cell))
    this.judge = new Judge(this.scene, options)
  }

  /** Takes in the results of added and replaced blocks, ahead of the update to this document. */
  receive(doc: MapDocument, results: JobResult[], summaries: ReadonlyMap<number, Summary>): void {
    this.scene.doc = doc
    for (const { key, findings, names, footprint } of results) {
      this.scene.put(key, summaries.get(key), names, footprint)
      const held = this.states.get(key)
      if (held) held.local = findings
      else this.stale.add(this.states.set(key, new BlockState(key, findings)).get(key)!)
    }
  }

  /**
   * Returns all findings, block by block in the file's order. `changes` are those since the last update, and absent at
   * the first. Long work yields now and then, and must be run to its end.
   */
  *update(doc: MapDocument, changes: ChangeSet | undefined): Generator<void, Finding[]> {
    yield* this.judgeChanges(doc, changes)
    return this.all()
  }

  /** The part of `update` that takes time in proportion to the changes. Returns the keys of the blocks that it judged. */
  *judgeChanges(doc: MapDocument, changes: ChangeSet | undefined): Generator<void, number[]> {
    const { scene, states } = this
    scene.doc = doc
    for (const { key } of changes?.removed ?? []) {
      scene.remove(key)
      this.stale.delete(states.get(key)!)
      states.delete(key)
    }
    this.elementsMoved ||= !changes || movesElements(changes)
    const judged: number[] = []
    for (const state of this.stale) {
      if (judged.push(state.key) % BLOCKS_AT_A_TIME === 0) yield
      this.stale.delete(state)
      scene.tracker.derive(state, this.renew, state, scene, undefined)
    }
    if (!changes || !this.fileLevelHolds(changes, doc)) this.fileLevelFindings = checkFileLevel(doc, this.options)
    return judged
  }

  /** Without those about the whole map. */
  findingsIn(key: number): readonly Finding[] {
    return this.states.get(key)?.findings ?? []
  }

  /** The findings of the document that was last judged. */
  all(): Finding[] {
    if (this.elementsMoved) this.arrange(this.scene.doc)
    if (this.topologyChanged) this.wholeMapFindings = this.judge.map(partsOf(this.joins.all(), ...this.keyRange))
    this.elementsMoved = this.topologyChanged = false
    const findings = this.fileLevelFindings.concat(...this.findings.all(), this.wholeMapFindings())
    return this.options.targets?.length ? this.alike.fold(findings) : findings
  }

  private arrange({ blocks }: MapDocument): void {
    const inOrder = blocks.filter(({ name }) => name).map(({ key }) => this.states.get(key)!)
    inOrder.forEach((state, index) => (state.index = index))
    const keys = Int32Array.from(this.states.keys()).sort()
    this.keyRange = [keys[0] ?? 0, keys.at(-1) ?? 0]
    this.findings = new Chunks(inOrder, findingsOf)
    this.joins = new Chunks(inOrder, joinsOf)
    this.topologyChanged = true
  }

  private fileLevelHolds(changes: ChangeSet, doc: MapDocument): boolean {
    // A fix may name a block by its id.
    const retypesId = changes.replaced.some(({ before, after }) => before.id !== after.id)
    return keepsFileLevel(changes, doc) && !(retypesId && this.fileLevelFindings.some(({ fixes }) => fixes.length))
  }

  private readonly renew = (state: BlockState, scene: Scene): void => {
    const entry = scene.entry(state.key)!
    const joined = topologyOf(entry, scene)
    if (!sameItems(joined, state.joined)) {
      state.joined = joined
      this.joins.outdate(state.index)
      this.topologyChanged = true
    }
    const found = this.judge.block(entry)
    state.findings = found.length ? state.local.concat(found) : state.local
    this.findings.outdate(state.index)
  }
}

function findingsOf(states: BlockState[]): Finding[] {
  return ([] as Finding[]).concat(...states.map(({ findings }) => findings))
}

/** In pairs, as `partsOf` takes them. */
function joinsOf(states: BlockState[]): Int32Array {
  const pairs: number[] = []
  for (const { key, joined } of states) for (const other of joined) pairs.push(key, other)
  return new Int32Array(pairs)
}

/** Whether the elements may no longer be the same ones in the same order. Typing in the text between them does not. */
function movesElements({ inPlace, added, removed, replaced }: ChangeSet): boolean {
  return !inPlace && added.length + removed.length + replaced.length > 0
}
