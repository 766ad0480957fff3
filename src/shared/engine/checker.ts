import { positionOfKey, sameLayout, type MapDocument } from '../document/document'
import type { Finding } from '../finding'
import type { Summary } from '../network/summary'
import { Cell } from '../network/tracking'
import { checkFrame, sameFrame } from '../rules/check-frame'
import { Judge } from '../rules/network/judge'
import { Scene } from '../rules/network/rule'
import { topologyOf } from '../rules/network/topology'
import { tolerancesOf, type CheckOptions } from '../rules/rule'
import type { JobResult } from './job'
import { Joins } from './joins'
import { Pages, type Page } from './pages'

export interface Change {
  doc: MapDocument
  summaries: ReadonlyMap<number, Summary>
  /** Of the blocks that are new or changed, but for those that it has been given early. */
  results: JobResult[]
  removed: number[]
}

/** Goes stale when anything changes that the rules spanning blocks looked up for this one. */
class BlockState extends Cell<boolean> {
  constructor(
    readonly key: number,
    public local: Finding[],
  ) {
    super(false)
  }
}

/** More than an edit concerns, and few enough to take no longer than a frame or two. */
const BLOCKS_AT_A_TIME = 200

/** Holds the findings of a map, and renews those that a change can affect. */
export class Checker {
  private readonly scene: Scene
  private readonly judge: Judge
  private readonly states = new Map<number, BlockState>()
  private readonly stale = new Set<BlockState>()
  private readonly joins = new Joins()
  private readonly pages = new Pages()
  /** The blocks that are new or changed since the last update, and the document at that. */
  private arrived: number[] = []
  private last?: MapDocument
  private frame?: { doc: MapDocument; findings: Finding[] }
  private wholeMap: () => Finding[] = () => []

  constructor(
    revision: number,
    private readonly options: CheckOptions,
    /** There will be only one update. */
    once: boolean = false,
  ) {
    this.scene = new Scene(options.revision ?? revision, tolerancesOf(options))
    this.scene.tracker.watching = !once
    this.scene.onStale = (cell) => void (cell instanceof BlockState && this.stale.add(cell))
    this.judge = new Judge(this.scene, options.ignore)
  }

  /** Takes in results ahead of the first update, while others are still being worked out. */
  takeEarly({ doc, summaries, results }: Omit<Change, 'removed'>): void {
    this.scene.doc = doc
    for (const result of results) this.put(result, summaries.get(result.key))
  }

  /** Returns all findings, block by block in the file's order. Long work yields now and then, and must be finished. */
  *update({ doc, summaries, results, removed }: Change): Generator<void, Page[]> {
    const { scene, states } = this
    scene.doc = doc
    for (let at = 0; at < results.length; at += BLOCKS_AT_A_TIME) {
      if (at) yield
      for (const result of results.slice(at, at + BLOCKS_AT_A_TIME)) this.put(result, summaries.get(result.key))
    }
    for (const key of removed) {
      scene.remove(key)
      this.stale.delete(states.get(key)!)
      states.delete(key)
    }
    let rejoined = !this.last || !sameLayout(this.last, doc)
    if (!this.last) this.arrange(doc)
    else if (rejoined) this.rearrange(doc, removed)
    this.last = doc
    this.arrived = []
    for (let judged = 0; this.stale.size; judged++) {
      if (judged) yield
      rejoined = this.renewSome() || rejoined
    }
    if (rejoined) this.wholeMap = this.judge.map(this.joins.parts((key) => scene.position(key)))
    return this.findings(doc)
  }

  private put({ key, findings, names, footprint }: JobResult, summary: Summary | undefined): void {
    this.scene.put(key, summary, names, footprint)
    this.arrived.push(key)
    const held = this.states.get(key)
    if (held) held.local = findings
    else this.stale.add(this.states.set(key, new BlockState(key, findings)).get(key)!)
  }

  private findings(doc: MapDocument): Page[] {
    return [this.frameFindings(doc), ...this.pages.all(), this.wholeMap()].filter((page) => page.length)
  }

  private arrange({ blocks }: MapDocument): void {
    const keys = blocks.filter(({ name }) => name).map(({ key }) => key)
    this.pages.fill(keys)
    this.joins.fill(keys)
  }

  private rearrange(doc: MapDocument, removed: number[]): void {
    const { blocks } = doc
    const positions = Int32Array.from(this.arrived, (key) => positionOfKey(doc, key)).sort()
    for (const chapters of [this.pages, this.joins]) {
      for (const key of [...removed, ...this.arrived]) chapters.takeOut(key)
      for (const key of removed) chapters.values.delete(key)
      for (const position of positions) {
        let before = position - 1
        while (before >= 0 && !blocks[before]!.name) before--
        chapters.insert(blocks[position]!.key, blocks[before]?.key)
      }
    }
  }

  private frameFindings(doc: MapDocument): Finding[] {
    const { frame } = this
    // A fix may name a block by an id that has since been retyped.
    const holds =
      frame &&
      sameFrame(frame.doc, doc) &&
      (frame.doc.index === doc.index || frame.findings.every(({ fixes }) => !fixes.length))
    const findings = holds ? frame.findings : checkFrame(doc, this.options)
    this.frame = { doc, findings }
    return findings
  }

  /** Judges some of the stale blocks again, and says whether the topology changed. */
  private renewSome(): boolean {
    const { scene } = this
    let changed = false
    let left = BLOCKS_AT_A_TIME
    for (const state of this.stale) {
      if (!left--) break
      this.stale.delete(state)
      if (scene.tracker.derive(state, this.renew, state, scene, undefined)) changed = true
    }
    return changed
  }

  private readonly renew = ({ key, local }: BlockState, scene: Scene): boolean => {
    const entry = scene.entry(key)!
    const rejoined = this.joins.set(key, topologyOf(entry, scene))
    const found = this.judge.block(entry)
    this.pages.set(key, found.length ? local.concat(found) : local)
    return rejoined
  }
}
