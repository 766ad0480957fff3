import { resolve } from 'node:path'
import { app } from 'electron'

/** Paths from outside the window. They wait here until the renderer takes them. */
export class Arrivals {
  private paths: string[] = []
  onArrival?: () => void

  add(path: string | undefined): void {
    if (path) this.paths.push(path)
    this.onArrival?.()
  }

  take(): string[] {
    return this.paths.splice(0)
  }
}

function pathOnCommandLine(): string | undefined {
  // Run as `electron APP FILE`, the first word is the app itself.
  const word = process.argv.slice(1).filter((each) => !each.startsWith('-'))[process.defaultApp ? 1 : 0]
  return word && resolve(word)
}

/** Call it before ready. Gives nothing in a second instance, whose file has gone to the first. */
export function watchArrivals(): Arrivals | undefined {
  const path = pathOnCommandLine()
  // The path travels as data, because `second-instance` reorders and extends argv.
  if (!app.requestSingleInstanceLock({ path })) return undefined
  const arrivals = new Arrivals()
  arrivals.add(path)
  app.on('second-instance', (_event, _argv, _folder, data) => arrivals.add((data as { path?: string } | null)?.path))
  app.on('open-file', (event, opened) => {
    event.preventDefault()
    arrivals.add(opened)
  })
  return arrivals
}
