import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { CLI } from './lanewright'

/** Runs Node with these arguments until it prints a URL. Rejects with its messages if it ends first. */
export async function startServing(args: string[], options: SpawnOptions = {}) {
  const child = spawn(process.execPath, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] })
  const closed = once(child, 'close')
  let stderr = ''
  child.stderr.on('data', (chunk) => (stderr += chunk))
  const url = await Promise.race([
    once(child.stdout, 'data').then(([chunk]) => String(chunk).trim()),
    closed.then(([code]) => Promise.reject(new Error(`exit ${code}: ${stderr}`))),
  ])
  /** Resolves to all that it wrote on stderr. */
  async function stop(signal?: NodeJS.Signals) {
    child.kill(signal)
    await closed
    return stderr
  }
  return { url, stop, signal: (name: NodeJS.Signals) => child.kill(name) }
}

/** The built command line, serving the browser host. Its recovery copies and settings go to `copies`, and never among the user's. */
export const serveEditor = (file: string | undefined, copies: string, port = '0') =>
  startServing([CLI, ...(file ? [file] : []), '--browser', '--port', port, '--no-open'], {
    env: { ...process.env, LANEWRIGHT_RECOVERY_DIR: copies },
  })
