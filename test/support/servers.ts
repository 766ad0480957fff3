import { mkdirSync, writeFileSync } from 'node:fs'
import { test as base } from './editor'
import { serveEditor } from './serve'

type Server = Awaited<ReturnType<typeof serveEditor>> & { file: string; copies: string }

/** For tests that stop and start the command. All servers of a test share one file and one folder for what they keep. */
export const test = base.extend<{ serve(options?: { map?: string; port?: string }): Promise<Server> }>({
  async serve({ context }, use, info) {
    await context.addInitScript('delete window.showOpenFilePicker; delete window.showSaveFilePicker')
    const [file, copies] = [info.outputPath('map.xodr'), info.outputPath('copies')]
    mkdirSync(copies)
    const servers: Server[] = []
    await use(async ({ map, port } = {}) => {
      if (map) writeFileSync(file, map)
      servers.push({ ...(await serveEditor(map && file, copies, port)), file, copies })
      return servers.at(-1)!
    })
    await Promise.all(servers.map(({ stop }) => stop('SIGKILL')))
  },
})
