// A command runs much code for a short time, and with its usual inlining V8 compiles for as long as the command runs.
import { setFlagsFromString } from 'node:v8'

// V8 reads each of these once for a decision. It reads --max-inlined-bytecode-size twice, and aborts if that has changed.
const BYTES_INLINED = {
  /** Many rules, each run once for a road. */
  checking: 30,
  /** Few small functions, run for every vertex. */
  meshing: 100,
}
/** Node 20 has no quick optimiser to fill the wait for the thorough one. Another V8 may not know this flag, and would say so. */
const SOONER = process.versions.v8.startsWith('11.3.') ? ' --max-bytecode-size-for-early-opt=5000' : ''

/**
 * Call it before any map is read, while the compiler is still idle, but after the imports: once a flag has changed,
 * Node compiles its own modules from source.
 */
export function expectShortRun(work: keyof typeof BYTES_INLINED): void {
  const inlining = `--no-turbo-inline-array-builtins --max-inlined-bytecode-size-cumulative=${BYTES_INLINED[work]}`
  setFlagsFromString(inlining + SOONER)
  // All is written by then, and taking the heap apart would only keep the caller waiting.
  process.once('beforeExit', () => process.exit())
}
