import type { Command } from 'commander'
import { startTagValue } from '../../shared/document/block'
import { blocksNamed, headerValue, type MapDocument } from '../../shared/document/document'
import { roadOf } from '../../shared/model/lookup'
import { toNumber } from '../../shared/xml/node'
import { readWellFormedMap } from './map-io'
import { json, print, printable } from './terminal'

export function addInfo(program: Command): void {
  program
    .command('info')
    .description('summarise a map')
    .argument('<file>')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  lanewright info town.xodr --json')
    .action(async (path: string, options: { json?: boolean }) => {
      const { doc, encoding } = await readWellFormedMap(path)
      const info = { ...summary(doc), encoding: encoding.name }
      if (options.json) return print(json(info, 2))
      const shown = { ...info, revision: info.revision ?? 'not stated', length: `${info.length.toFixed(1)} m` }
      for (const [label, value] of Object.entries(shown)) print(`${label.padEnd(10)} ${printable(String(value))}`)
    })
}

function summary(doc: MapDocument): {
  name: string
  revision: string | null
  roads: number
  junctions: number
  length: number
} {
  const [major, minor] = ['revMajor', 'revMinor'].map((name) => toNumber(headerValue(doc, name)))
  const roads = blocksNamed(doc, 'road')
  const lengths = roads.map((road) => {
    const stated = toNumber(startTagValue(road.text, 'length'))
    return stated >= 0 ? stated : (roadOf(road)?.length ?? 0)
  })
  return {
    name: headerValue(doc, 'name') ?? '',
    revision: Number.isNaN(major! + minor!) ? null : `${major}.${minor}`,
    roads: roads.length,
    junctions: blocksNamed(doc, 'junction').length,
    length: lengths.reduce((sum, length) => sum + length, 0),
  }
}
