import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'

/** Runs the built command line. */
export function lanewright(args: string[], input = '') {
  const cli = resolve(import.meta.dirname, '../../out/main/cli.js')
  return spawnSync(process.execPath, [cli, ...args], { input, encoding: 'utf8' })
}
