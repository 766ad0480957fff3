import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { folderWith } from './folder'

// Starting a process costs more than a save, so each kill cuts several saves short.
const [KILLS, FILES] = [25, 8]
const [OLD, NEW] = ['o'.repeat(600_000), 'n'.repeat(900_000)]

// The first save already changes the file, since a busy machine may finish no second one before the kill.
const SAVER = `
  import { statSync } from 'node:fs'
  import { writeAtomically } from './files.mjs'
  const texts = [Buffer.alloc(${NEW.length}, 'n'), Buffer.alloc(${OLD.length}, 'o')]
  for (const path of process.argv.slice(2))
    (async () => {
      for (let turn = Number(statSync(path).size === texts[0].length); ; turn++)
        await writeAtomically(path, texts[turn % 2])
    })()
  console.log('saving')`

test('200 saves that are killed at random moments leave each file wholly old or wholly new', async () => {
  const names = Array.from({ length: FILES }, (_, i) => `maps/${i}.xodr`)
  const at = folderWith({ 'saver.mjs': SAVER, ...Object.fromEntries(names.map((name) => [name, OLD])) })
  await build({
    logLevel: 'silent',
    ssr: { noExternal: true },
    define: { __filename: 'import.meta.filename' },
    build: { ssr: 'src/main/files.ts', outDir: at(), rolldownOptions: { output: { entryFileNames: 'files.mjs' } } },
  })
  const seen = new Set()
  for (const delay of fc.sample(fc.noBias(fc.nat(120)), { seed: 8, numRuns: KILLS })) {
    const saver = spawn(process.execPath, ['saver.mjs', ...names], { cwd: at(), stdio: ['ignore', 'pipe', 'inherit'] })
    const ended = once(saver, 'exit')
    await Promise.race([once(saver.stdout, 'data'), ended])
    await setTimeout(delay)
    saver.kill('SIGKILL')
    expect(await ended).toEqual([null, 'SIGKILL'])
    for (const text of names.map((name) => readFileSync(at(name), 'latin1')))
      seen.add(text === OLD ? 'old' : text === NEW ? 'new' : `torn at ${text.length}`)
  }
  expect([...seen].sort()).toEqual(['new', 'old'])
  // Temporary files that were never renamed show that the kills fell within saves.
  expect(readdirSync(at('maps')).length).toBeGreaterThan(FILES)
})
