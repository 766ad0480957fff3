// V8 lets garbage grow in proportion to the heap. With a city open, it then clears minutes of it at once, and holds up
// a key for a tenth of a second. A page cannot ask for a collection, but a large buffer brings one on.
import { isCity } from './analysis'
import { useEditor } from './editor'

const EVERY_MS = 30_000
/** Longer than from one key of a word to the next. */
const PAUSE_MS = 200
/** Each try is so much larger. Far more than is needed would make V8 collect in one go, not in the background. */
const BAIT_BYTES = 64 * 2 ** 20
const MOST_TRIES = 7
/** A collection that has begun is over by then. */
const BETWEEN_TRIES_MS = 1000

let due = 0
let tries = 0
let timer: ReturnType<typeof setTimeout> | undefined

/** By the first try it is old, and then only a full collection takes it. */
let witness = {}
const watcher = new FinalizationRegistry(rest)

function rest(): void {
  due = performance.now() + EVERY_MS
  tries = 0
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
  if (isCity(doc)) timer = setTimeout(bait, PAUSE_MS)
})
