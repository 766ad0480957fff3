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
  /** It took in the file as it was on disk, which is no edit of the user's. */
  fromDisk?: boolean
  before: Snapshot
  after: Snapshot
  /** Changes with one gesture, such as a drag or a burst of typing, make one step. */
  gesture?: object
}

export interface History {
  readonly done: readonly Step[]
  readonly undone: readonly Step[]
  /** What the last reload from disk gave, among the steps that are too old to be kept. */
  readonly reloaded?: MapDocument
}

export const EMPTY_HISTORY: History = { done: [], undone: [] }

export function record({ done, reloaded }: History, step: Step): History {
  const last = done.at(-1)
  const continues = step.gesture && last?.gesture === step.gesture
  const calls = continues ? last!.calls && step.calls && [...last!.calls, ...step.calls] : undefined
  return {
    done: continues ? done.with(-1, { ...step, calls, before: last!.before }) : [...done.slice(1 - MAX_STEPS), step],
    undone: [],
    reloaded: !continues && done.length === MAX_STEPS && done[0]!.fromDisk ? done[0]!.after.doc : reloaded,
  }
}

export function undo({ done, undone, reloaded }: History): [History, Snapshot] | undefined {
  const step = done.at(-1)
  return (
    step && [{ done: done.slice(0, -1), undone: [...undone, { ...step, gesture: undefined }], reloaded }, step.before]
  )
}

export function redo({ done, undone, reloaded }: History): [History, Snapshot] | undefined {
  const step = undone.at(-1)
  return step && [{ done: [...done, step], undone: undone.slice(0, -1), reloaded }, step.after]
}
