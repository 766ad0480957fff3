// A command runs much code for a short time, and with its usual inlining V8 compiles for as long as the command runs.
import { setFlagsFromString } from 'node:v8'

// V8 reads each of these once for a decision. It reads --max-inlined-bytecode-size twice, and aborts if that has changed.
const INLINING = {
  /** Many rules, each run once for a road. */
  checking: '--no-turbo-inlining',
  /** Few small functions, run for every vertex. */
  meshing: '--max-inlined-bytecode-size-cumulative=100',
}

/** Call it before any map is read, while the compiler is still idle. */
export function expectShortRun(work: keyof typeof INLINING): void {
  setFlagsFromString(`--no-turbo-inline-array-builtins ${INLINING[work]}`)
}
