// Each edit to a city leaves garbage that only a full collection takes. One that begins amid a run of keys takes the
// cores from them, so we bring it on in a pause. A page cannot ask for a collection, but a large buffer causes one.
import { isCity } from './analysis'
import { useEditor } from './editor'

/** V8 begins by itself after some 60 to 200. */
const EVERY_EDITS = 40
/** Longer than from one key of a word to the next. */
const PAUSE_MS = 300
/** Each try is so much larger. Far more than is needed would make V8 collect in one go, not in the background. */
const BAIT_BYTES = 64 * 2 ** 20
const MOST_TRIES = 7
/** A collection that has begun is over by then. */
const BETWEEN_TRIES_MS = 1000

let edits = 0
let tries = 0
let due = 0
let timer: ReturnType<typeof setTimeout> | undefined

/** By the first try it is old, and then only a full collection takes it. */
let witness = {}
const watcher = new FinalizationRegistry(rest)

function rest(): void {
  edits = tries = 0
}

function bait(): void {
  if (performance.now() < due) return
  due = performance.now() + BETWEEN_TRIES_MS
  if (!tries) {
    watcher.register(witness, undefined)
    witness = {}
  }
  // It is never written to.
  void new ArrayBuffer(++tries * BAIT_BYTES)
  if (tries === MOST_TRIES) rest()
}

useEditor.subscribe(({ doc, opened }, before) => {
  if (doc === before.doc) return
  clearTimeout(timer)
  if (opened !== before.opened) rest()
  else if (isCity(doc) && ++edits >= EVERY_EDITS) timer = setTimeout(bait, PAUSE_MS)
})
