// Runs every benchmark in this folder, or those named: `npm run bench -- mesh junction`.
import { readdirSync } from 'node:fs'
import type { Row } from './support/measure'

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith('.ts') && file !== 'index.ts')
  .map((file) => file.slice(0, -3))
const chosen = process.argv.slice(2)

for (const name of chosen.length ? chosen : all) {
  const { default: run } = (await import(`./${name}.ts`)) as { default: () => Row[] | Promise<Row[]> }
  console.log(`\n${name}\n\n| Measure | Result | Against |\n| --- | --- | --- |`)
  for (const { measure, value, baseline } of await run()) console.log(`| ${measure} | ${value} | ${baseline} |`)
}
