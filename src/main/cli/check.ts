import { Option, type Command } from 'commander'
import { markRange } from '../../shared/document/place'
import { readMap } from './map-io'
import { json, print, printable } from './terminal'

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('list what is wrong with maps')
    .argument('<file...>')
    .addOption(new Option('--format <format>').choices(['text', 'json']).default('text'))
    .action(async (paths: string[], options: { format: string }) => {
      const { Engine } = await import('../../shared/engine/engine')
      const { withPool } = await import('./pool')
      const files = []
      for (const path of paths) {
        const { doc } = await readMap(path)
        const found = await withPool(doc, async (pool) => {
          const engine = new Engine(pool)
          await engine.update(doc, { check: {} })
          return engine.findings
        })
        const findings = found.map(({ rule, asam, severity, message, place, roads, junction, fixes }) => ({
          rule,
          asam,
          severity,
          message,
          ...markRange(doc, place)?.start,
          roads,
          junction,
          fixes: fixes.map(({ title, safe }) => ({ title, safe })),
        }))
        files.push({ path, findings })
      }
      const all = files.flatMap(({ path, findings }) => findings.map((finding) => ({ path, ...finding })))
      if (options.format === 'json') print(json({ files }))
      else for (const f of all) print(printable(`${f.path}:${f.line}:${f.column}: ${f.severity}: ${f.message}`))
      process.exitCode = all.some(({ rule }) => rule === 'xml-syntax')
        ? 2
        : Number(all.some((f) => f.severity === 'error'))
    })
}
