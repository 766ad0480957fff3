import { defineConfig } from 'vitest/config'
import type { Reporter } from 'vitest/node'

/** It replaces modules and globals. The others share theirs, since loading and warming up is half of their time. */
const SHELL = 'test/main/shell.test.ts'
const common = { testTimeout: 120_000, maxWorkers: '100%' }

/** Where LANEWRIGHT_REQUIRE_ALL is set, a skipped test fails the run, whatever its reason. */
const noSkips: Reporter = {
  onTestCaseResult(test) {
    if (!process.env.LANEWRIGHT_REQUIRE_ALL || test.result().state !== 'skipped') return
    console.error(`Skipped although LANEWRIGHT_REQUIRE_ALL is set: ${test.fullName}`)
    process.exitCode = 1
  },
}

export default defineConfig({
  test: {
    reporters: ['default', noSkips],
    projects: [
      { test: { ...common, name: 'shared', include: ['test/**/*.test.ts'], exclude: [SHELL], isolate: false } },
      { test: { ...common, name: 'isolated', include: [SHELL] } },
    ],
  },
})
