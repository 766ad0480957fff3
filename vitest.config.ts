import { defineConfig } from 'vitest/config'

/** It replaces modules and globals. The others share theirs, since loading and warming up is half of their time. */
const SHELL = 'test/main/shell.test.ts'
const common = { testTimeout: 120_000, maxWorkers: '100%' }

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'shared', include: ['test/**/*.test.ts'], exclude: [SHELL], isolate: false } },
      { test: { ...common, name: 'isolated', include: [SHELL] } },
    ],
  },
})
