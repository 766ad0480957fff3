/** Settings on disk, a file for each group. The desktop app and the loopback server share them. */
import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { SettingsGroup, SettingsStore } from '../shared/host'
import { groupIn, withChange } from '../shared/host/settings'
import { ifMissing, settingsFolder } from './data-folders'
import { stampOf, writeAtomically } from './files'

/** Another process may write the file between our reading and our writing. */
const TRIES = 3

/** A group's name may hold a lesson's title, which need not make a file's name. */
function pathOf(name: string): string {
  const hash = createHash('sha256').update(name).digest('hex').slice(0, 12)
  return join(settingsFolder(), `${name.replace(/[^\w-]+/g, '-').slice(0, 40)}-${hash}.json`)
}

async function read(path: string): Promise<[name: string, group: SettingsGroup][]> {
  const text = await readFile(path, 'utf8').catch(() => null)
  const group = groupIn(text)
  return group ? [[(JSON.parse(text!) as { name: string }).name, group]] : []
}

async function change(name: string, before: SettingsGroup, after: SettingsGroup): Promise<void> {
  const path = pathOf(name)
  await mkdir(settingsFolder(), { recursive: true, mode: 0o700 })
  for (let tried = 1; ; tried++) {
    const stamp = await stampOf(path)
    const old = await readFile(path, 'utf8').catch(ifMissing(null))
    const text = withChange(old, before, after)
    if (text === old) return
    try {
      return void (await writeAtomically(path, JSON.stringify({ name, ...JSON.parse(text) }), stamp ?? 'absent'))
    } catch (error) {
      if (tried === TRIES) throw error
    }
  }
}

let queue: Promise<unknown> = Promise.resolve()

function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const result = queue.then(work)
  queue = result.catch(() => {})
  return result
}

export const settingsOnDisk: SettingsStore = {
  readAll: () =>
    inTurn(async () => {
      const files = (await readdir(settingsFolder()).catch(ifMissing([]))).filter((file) => file.endsWith('.json'))
      return Object.fromEntries((await Promise.all(files.map((file) => read(join(settingsFolder(), file))))).flat())
    }),
  change: (name, before, after) => inTurn(() => change(name, before, after)),
}
