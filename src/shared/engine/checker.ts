import type { MapDocument } from '../document/document'
import type { Finding } from '../finding'
import type { Summary } from '../network/summary'
import { Cell } from '../network/tracking'
import { checkFrame, sameFrame } from '../rules/check-frame'
import { Judge } from '../rules/network/judge'
import { Scene, type Topology } from '../rules/network/rule'
import { topologyOf } from '../rules/network/topology'
import { tolerancesOf, type CheckOptions } from '../rules/rule'
import type { JobResult } from './job'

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
  /** Those of the rules that span blocks. The cell goes stale when anything that they looked up changes. */
  network: Finding[]
  cell: Cell
  joined: number[] | undefined
}

/** Holds the findings of a map, and renews those that a change can affect. */
export class Checker {
  private readonly scene: Scene
  private readonly judge: Judge
  private readonly states = new Map<number, BlockState>()
  private readonly stale = new Set<BlockState>()
  private ordered: BlockState[] = []
  private frame?: { doc: MapDocument; findings: Finding[] }
  private wholeMap: () => Finding[] = () => []

  constructor(
    revision: number,
    private readonly options: CheckOptions,
  ) {
    this.scene = new Scene(options.revision ?? revision, tolerancesOf(options))
    this.judge = new Judge(this.scene, options.ignore)
  }

  /** All findings, block by block in the file's order. */
  update({ doc, summaries, results, removed }: Change): Finding[] {
    const { scene, states } = this
    const count = states.size
    scene.doc = doc
    for (const { key, findings, names, footprint } of results) {
      scene.put(key, summaries.get(key), names, footprint)
      this.stateOf(key).local = findings
    }
    const regrouped = removed.length > 0 || states.size !== count
    for (const key of removed) {
      scene.remove(key)
      this.stale.delete(states.get(key)!)
      states.delete(key)
    }
    if (regrouped) this.ordered = doc.blocks.flatMap(({ key }) => states.get(key) ?? [])
    if (this.renew() || regrouped) this.wholeMap = this.judge.map(this.topology())

    const findings = this.frameFindings(doc).slice()
    for (const { local, network } of this.ordered) {
      for (let i = 0; i < local.length; i++) findings.push(local[i]!)
      for (let i = 0; i < network.length; i++) findings.push(network[i]!)
    }
    for (const finding of this.wholeMap()) findings.push(finding)
    return findings
  }

  private frameFindings(doc: MapDocument): Finding[] {
    const findings = this.frame && sameFrame(this.frame.doc, doc) ? this.frame.findings : checkFrame(doc, this.options)
    this.frame = { doc, findings }
    return findings
  }

  private stateOf(key: number): BlockState {
    const held = this.states.get(key)
    if (held) return held
    const cell = new Cell(() => this.stale.add(state))
    const state: BlockState = { key, local: [], network: [], cell, joined: undefined }
    this.states.set(key, state)
    this.stale.add(state)
    return state
  }

  /** Judges the stale blocks again, and says whether the topology changed. */
  private renew(): boolean {
    const { scene } = this
    let changed = false
    for (const state of this.stale) {
      scene.tracker.derive(state.cell, () => {
        const entry = scene.entry(state.key)!
        const joined = topologyOf(entry, scene)
        changed ||= joined?.length !== state.joined?.length || !!joined?.some((key, i) => key !== state.joined![i])
        state.joined = joined
        state.network = this.judge.block(entry)
      })
    }
    this.stale.clear()
    return changed
  }

  private topology(): Topology {
    const topology = new Map<number, number[]>()
    for (const { key, joined } of this.ordered) if (joined) topology.set(key, joined)
    return topology
  }
}
