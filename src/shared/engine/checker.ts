import type { MapDocument } from '../document/document'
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
  /** Of the blocks that are new or changed. */
  results: JobResult[]
  removed: number[]
}

interface BlockState {
  key: number
  local: Finding[]
  /** Goes stale when anything changes that the rules spanning blocks looked up for this one. */
  cell: Cell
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
    this.judge = new Judge(this.scene, options.ignore)
  }

  /** Returns all findings, block by block in the file's order. Long work yields now and then, and must be finished. */
  *update({ doc, summaries, results, removed }: Change): Generator<void, Page[]> {
    const { scene, states } = this
    const count = states.size
    scene.doc = doc
    for (let at = 0; at < results.length; at += BLOCKS_AT_A_TIME) {
      if (at) yield
      for (const result of results.slice(at, at + BLOCKS_AT_A_TIME)) this.put(result, summaries.get(result.key))
    }
    const regrouped = removed.length > 0 || states.size !== count
    for (const key of removed) {
      scene.remove(key)
      this.stale.delete(states.get(key)!)
      states.delete(key)
    }
    if (regrouped) this.reorder(doc)
    let rejoined = regrouped
    for (let judged = 0; this.stale.size; judged++) {
      if (judged) yield
      rejoined = this.renewSome() || rejoined
    }
    if (rejoined) this.wholeMap = this.judge.map(this.joins.all())
    return this.findings(doc)
  }

  /** For an update whose results came without their own findings. Returns all findings, as that does. */
  addLocal(doc: MapDocument, results: JobResult[]): Page[] {
    for (const { key, findings } of results) {
      if (!findings.length) continue
      this.stateOf(key).local = findings
      this.pages.set(key, findings.concat(this.pages.of(key)))
    }
    return this.findings(doc)
  }

  private put({ key, findings, names, footprint }: JobResult, summary: Summary | undefined): void {
    this.scene.put(key, summary, names, footprint)
    this.stateOf(key).local = findings
  }

  private findings(doc: MapDocument): Page[] {
    return [this.frameFindings(doc), ...this.pages.all(), this.wholeMap()].filter((page) => page.length)
  }

  private reorder(doc: MapDocument): void {
    const keys = doc.blocks.map(({ key }) => key).filter((key) => this.states.has(key))
    this.pages.order(keys)
    this.joins.order(keys)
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

  private stateOf(key: number): BlockState {
    const held = this.states.get(key)
    if (held) return held
    const cell = new Cell(() => this.stale.add(state))
    const state: BlockState = { key, local: [], cell }
    this.states.set(key, state)
    this.stale.add(state)
    return state
  }

  /** Judges some of the stale blocks again, and says whether the topology changed. */
  private renewSome(): boolean {
    const { scene } = this
    let changed = false
    let left = BLOCKS_AT_A_TIME
    for (const state of this.stale) {
      if (!left--) break
      this.stale.delete(state)
      scene.tracker.derive(state.cell, () => {
        const entry = scene.entry(state.key)!
        if (this.joins.set(state.key, topologyOf(entry, scene))) changed = true
        this.pages.set(state.key, state.local.concat(this.judge.block(entry)))
      })
    }
    return changed
  }
}
