import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The milliseconds that SUMO's netconvert takes to import a map, or to make one of an .osm extract. */
export function netconvert(map: string): number {
  const cwd = mkdtempSync(join(tmpdir(), 'lanewright-'))
  const job = map.endsWith('.osm') ? ['--osm-files', map, '--opendrive-output'] : ['--opendrive-files', map, '-o']
  const start = performance.now()
  execFileSync('netconvert', ['--xml-validation', 'never', ...job, 'out.xml'], {
    env: { SUMO_HOME: '/usr/share/sumo', ...process.env },
    cwd,
    stdio: 'ignore',
  })
  const time = performance.now() - start
  rmSync(cwd, { recursive: true })
  return time
}
