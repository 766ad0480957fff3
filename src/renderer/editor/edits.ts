// Every change to the open document goes through here, and so into the one history.
import { applyActions } from '../../shared/actions/apply'
import type { TextEdit } from '../../shared/document/difference'
import type { MapDocument } from '../../shared/document/document'
import * as history from '../../shared/document/history'
import { applyTyping } from '../../shared/document/typing'
import type { ActionCall, Place } from '../../shared/finding'
import { orReason } from '../../shared/refusal'
import { useEditor } from './editor'
import { following } from './follow'
import { notify } from '../ui/notices'
import { saySideEffects } from './side-effects'

export interface PerformOptions {
  /** What to select afterwards, worked out from the new document. */
  select?: (doc: MapDocument) => readonly Place[]
  /** Changes that pass the same object, one after another, are one undo step. */
  gesture?: object
  /** It is the file as it is on disk, and so is never recorded as the user's edit. */
  fromDisk?: boolean
  /** The user chose an outcome, as with a fix, and not the roads that the actions name. */
  indirect?: boolean
}

/** A change that shows live and is not in the history yet. */
export interface Gesture {
  /** False once it has ended, which undo, saving or another edit can bring about too. */
  isLive(): boolean
  /** Shows the document as it was at the start, with these actions applied. Returns the reason if they are refused. */
  update(calls: ActionCall[]): string | undefined
  /** Shows the document as it was at the start. Committing still applies the last update. */
  withhold(): void
  /** Makes the last update one undo step. */
  commit(options?: PerformOptions): void
  /** Leaves the text as it was. */
  cancel(): void
}

/** Keys further apart than this start a new undo step. */
const TYPING_PAUSE_MS = 800

/** Keys and the further steps of a drag come in streams. A drag's first step counts as single. */
type EditKind = 'key' | 'step' | 'single'

let kind: EditKind = 'single'
let live: Gesture | undefined
let burst = { at: -Infinity }

/** For the editor's listeners: what kind of edit they are being told of. */
export const editKind = (): EditKind => kind

function announce(current: EditKind, change: () => void): void {
  kind = current
  try {
    change()
  } finally {
    kind = 'single'
  }
}

/** Applies actions as one undo step. Returns the reason if they are refused, and then nothing has changed. */
export function perform(label: string, calls: ActionCall[], options?: PerformOptions): string | undefined {
  const gesture = beginGesture(label)
  const refusal = gesture.update(calls)
  if (refusal) gesture.cancel()
  else gesture.commit(options)
  return refusal
}

export function beginGesture(label: string): Gesture {
  live?.cancel()
  const { doc: before, opened } = useEditor.getState()
  const isLive = (): boolean => live === gesture && useEditor.getState().opened === opened
  let applied: ActionCall[] = []
  let result = before
  const gesture: Gesture = {
    isLive,
    update: (given) =>
      orReason(() => {
        const calls = following(given)
        if (isLive()) {
          const doc = (result = applyActions(before, calls))
          announce(applied.length ? 'step' : 'single', () => useEditor.setState({ doc }))
        }
        applied = calls
        return undefined
      }),
    withhold() {
      if (isLive()) useEditor.setState({ doc: before })
    },
    commit(options) {
      if (!isLive()) return
      live = undefined
      record(label, before, result, options, applied)
    },
    cancel() {
      if (!isLive()) return
      live = undefined
      useEditor.setState({ doc: before })
    },
  }
  return (live = gesture)
}

export function commitGesture(): void {
  live?.commit()
}

/** As `perform`, for a button or a key, which has no place of its own to show a refusal. */
export function performOrSay(label: string, calls: ActionCall[], options?: PerformOptions): void {
  const refusal = perform(label, calls, options)
  if (refusal) notify(refusal, 'refusal')
}

/** Puts a document that was worked out elsewhere in place, as one undo step. */
export function replaceDocument(label: string, doc: MapDocument, options?: PerformOptions, calls?: ActionCall[]): void {
  live?.cancel()
  record(label, useEditor.getState().doc, doc, options, calls)
}

/** Puts earlier work in the place of a map that has just been opened. Undo goes back no further. */
export function startFrom(doc: MapDocument): void {
  useEditor.setState({ doc, history: { ...history.EMPTY_HISTORY, doc } })
}

/** What was typed in the XML pane, which shows the current document, a live gesture included. */
export function type(edits: readonly TextEdit[]): void {
  commitGesture()
  const now = performance.now()
  if (now - burst.at > TYPING_PAUSE_MS) burst = { at: now }
  burst.at = now
  const { doc } = useEditor.getState()
  announce('key', () => record('Typing', doc, applyTyping(doc, edits), { gesture: burst }))
}

function record(
  label: string,
  before: MapDocument,
  doc: MapDocument,
  { select, gesture, fromDisk, indirect }: PerformOptions = {},
  calls?: ActionCall[],
): void {
  const state = useEditor.getState()
  const selection = select?.(doc) ?? state.selection
  const step = {
    label,
    gesture,
    fromDisk,
    calls,
    before: { doc: before, selection: state.selection },
    after: { doc, selection },
  }
  useEditor.setState({
    doc,
    selection,
    history: doc === before ? state.history : history.record(state.history, step),
    ...(select && { selectionSource: 'inspector' }),
  })
  if (calls && doc !== before) saySideEffects(useEditor.getState().history.latest!, undo, indirect)
}

/** With a gesture under way, undo cancels that. */
export function undo(): void {
  if (live?.isLive()) live.cancel()
  else travel(history.undo)
}

export function redo(): void {
  if (!live?.isLive()) travel(history.redo)
}

function travel(move: typeof history.undo): void {
  const moved = move(useEditor.getState().history)
  burst = { at: -Infinity }
  if (moved) useEditor.setState({ history: moved[0], ...moved[1], selectionSource: 'history' })
}
