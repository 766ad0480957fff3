/** `npm run dev -- [FILE] [--browser] [--port N] [--no-open]`: the editor on Vite's server, which reloads on change. */
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { resolveConfig } from 'electron-vite'
import { build, createServer, mergeConfig, normalizePath, type Plugin } from 'vite'
import { announceUrl, locateFile, tryElectron } from './launch'
import { LOOPBACK, newBase, refusal } from './server/guard'
import { acceptHold } from './server/holds'
import { reply } from './server/reply'
import { announce, answerForDisk } from './server/routes'

/** Gives Vite's server the guard and the routes of the real server. */
function loopbackPlugin(base: string, file: string | undefined): Plugin {
  return {
    name: 'lanewright-loopback',
    configureServer({ middlewares, httpServer }) {
      httpServer!.on('upgrade', (request, socket) => acceptHold(request, socket, base))
      middlewares.use((request, response, next) => {
        const refused = refusal(request, base)
        if (refused) reply(response, 403, refused)
        else if (!answerForDisk(request, response, request.url!.slice(base.length - 1), file)) next()
      })
    },
    transformIndexHtml: {
      order: 'pre',
      // The icon lies outside the renderer's root, which Vite serves only by absolute path.
      handler: (html) => announce(html, file).replace('../../resources', normalizePath(`/@fs/${resolve('resources')}`)),
    },
  }
}

async function develop(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { browser: { type: 'boolean' }, port: { type: 'string' }, 'no-open': { type: 'boolean' } },
  })
  const file = positionals[0] && (await locateFile(positionals[0]))
  const { main, preload, renderer } = (await resolveConfig({ logLevel: 'warn' }, 'serve', 'development')).config!
  const base = newBase()
  // electron-vite's validator warns about any base, and ours carries the token.
  const plugins = renderer!.plugins!.filter(
    (each) => (each as Plugin).name !== 'vite:electron-renderer-config-validator',
  )
  const server = await createServer(
    mergeConfig(
      { ...renderer, plugins },
      {
        base,
        plugins: [loopbackPlugin(base, file)],
        // fast-xml-validator brings this unused package, which needs Node's Buffer to load. Only a build leaves it out.
        resolve: {
          alias: { 'detailed-xml-validator': resolve('node_modules/fast-xml-validator/src/SyntaxValidator.js') },
        },
        server: { host: LOOPBACK, port: values.port && Number(values.port) },
      },
    ),
  )
  const url = (await server.listen()).resolvedUrls!.local[0]!
  if (!values.browser) {
    await Promise.all([build(main), build(preload)])
    Object.assign(process.env, { ELECTRON_RENDERER_URL: url })
    if (await tryElectron(file)) return server.close()
  }
  await announceUrl(url, !values['no-open'])
}

develop().catch((error: Error) => {
  console.error(error.message)
  process.exit(2)
})
