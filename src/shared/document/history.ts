// One history for every view. Documents share their unchanged blocks, so a step is just the document before it.
import type { ActionCall, Place } from '../finding'
import type { MapDocument } from './document'

const MAX_STEPS = 1000

export interface Snapshot {
  doc: MapDocument
  selection: readonly Place[]
}

export interface Step {
  label: string
  /** The actions that made it; absent where it was typed. */
  calls?: ActionCall[]
  before: Snapshot
  after: Snapshot
  /** Changes with one gesture, such as a drag or a burst of typing, make one step. */
  gesture?: object
}

export interface History {
  readonly done: readonly Step[]
  readonly undone: readonly Step[]
}

export const EMPTY_HISTORY: History = { done: [], undone: [] }

export function record({ done }: History, step: Step): History {
  const last = done.at(-1)
  const continues = step.gesture && last?.gesture === step.gesture
  const calls = continues ? last!.calls && step.calls && [...last!.calls, ...step.calls] : undefined
  return {
    done: continues ? done.with(-1, { ...step, calls, before: last!.before }) : [...done.slice(1 - MAX_STEPS), step],
    undone: [],
  }
}

export function undo({ done, undone }: History): [History, Snapshot] | undefined {
  const step = done.at(-1)
  return step && [{ done: done.slice(0, -1), undone: [...undone, { ...step, gesture: undefined }] }, step.before]
}

export function redo({ done, undone }: History): [History, Snapshot] | undefined {
  const step = undone.at(-1)
  return step && [{ done: [...done, step], undone: undone.slice(0, -1) }, step.after]
}
