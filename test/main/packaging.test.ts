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
  await expect(validateConfiguration({ ...config, electronFuses: { runAsNod: false } }, quiet)).rejects.toThrow(
    /electronFuses/,
  )
  const metadata = deepAssign(json('package.json'), config.extraMetadata)
  checkMetadata(metadata, metadata, 'package.json', 'package.json')
  expect([config.icon, ...config.files].filter((path) => !path.startsWith('!') && !existsSync(path))).toEqual([])
})

test("the AppImage's desktop entry keeps the sandbox, and is the one that the window names", async () => {
  const { LinuxTargetHelper } = require('app-builder-lib/out/targets/LinuxTargetHelper')
  const { default: AppImageTarget } = require('app-builder-lib/out/targets/appimage/AppImageTarget')
  const metadata = json('package.json')
  const packager = {
    config,
    info: { metadata },
    appInfo: metadata,
    executableName: config.linux.executableName,
    platformSpecificBuildOptions: config.linux,
    fileAssociations: config.fileAssociations,
  }
  const helper = new LinuxTargetHelper(packager)
  const entry = (await new AppImageTarget('', packager, helper, '').desktopEntry.value).split('\n')
  expect(entry).toEqual(
    expect.arrayContaining(['Name=Lanewright', 'Exec=AppRun %U', 'StartupWMClass=lanewright-desktop']),
  )
  expect(`${helper.getDesktopFileName()}.desktop`).toBe(metadata.desktopName)
})

test('the lock file names no registry', () => {
  expect(Object.values(json('package-lock.json').packages).filter((each: any) => each.resolved)).toEqual([])
})
