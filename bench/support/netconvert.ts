import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The milliseconds that SUMO's netconvert takes to import a map. */
export function netconvert(map: string): number {
  const cwd = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const start = performance.now()
  execFileSync('netconvert', ['--xml-validation', 'never', '--opendrive-files', map, '-o', 'net.xml'], {
    cwd,
    stdio: 'ignore',
  })
  const time = performance.now() - start
  rmSync(cwd, { recursive: true })
  return time
}
