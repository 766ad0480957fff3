// V8 lets garbage grow in proportion to the heap. With a city open, it then clears minutes of it at once, and holds up
// a key for a tenth of a second. A page cannot ask for a collection, but a large buffer brings one on.
import { isCity } from './analysis'
import { useEditor } from './editor'

const EVERY_MS = 30_000
/** Longer than from one key of a word to the next. */
const PAUSE_MS = 200
/** Half as much is often let pass. It is never written to. */
const BAIT_BYTES = 256 * 2 ** 20

let last = 0
let timer: ReturnType<typeof setTimeout> | undefined

function bait(): void {
  last = performance.now()
  void new ArrayBuffer(BAIT_BYTES)
}

useEditor.subscribe(({ doc, opened }, before) => {
  if (doc === before.doc) return
  clearTimeout(timer)
  if (opened !== before.opened) last = performance.now()
  if (isCity(doc) && performance.now() - last > EVERY_MS) timer = setTimeout(bait, PAUSE_MS)
})
