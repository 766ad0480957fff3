import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'

const require = createRequire(import.meta.url)
const json = (path) => JSON.parse(readFileSync(path, 'utf8'))
const config = json('electron-builder.json')

test("electron-builder's own checks accept the configuration and the package, and its files exist", async () => {
  const { validateConfiguration } = require('app-builder-lib/out/util/config/config')
  const { checkMetadata } = require('app-builder-lib/out/util/packageMetadata')
  const { deepAssign } = require('builder-util-runtime')
  const quiet = { isEnabled: false }
  await validateConfiguration(config, quiet)
  await expect(validateConfiguration({ ...config, electronFuses: { runAsNod: false } }, quiet)).rejects.toThrow()
  const metadata = deepAssign(json('package.json'), config.extraMetadata)
  checkMetadata(metadata, metadata, 'package.json', 'package.json')
  expect([config.icon, ...config.files].filter((path) => !path.startsWith('!') && !existsSync(path))).toEqual([])
})

test('the lock file names no registry', () => {
  expect(Object.values(json('package-lock.json').packages).filter((each: any) => each.resolved)).toEqual([])
})
