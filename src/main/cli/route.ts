import { InvalidArgumentError, type Command } from 'commander'
import { blocksById } from '../../shared/document/document'
import { readWellFormedMap } from './map-io'
import { json, print, printable, say, UsageError } from './terminal'

interface LaneName {
  road: string
  lane: number
}

const EXAMPLES = `
Examples:
  lanewright route town.xodr --from 1:-1 --to 12:1
  lanewright route town.xodr --from 1:-1 --to 12:1 --json

Where there is no route it exits with 1, and says how far one gets.`

export function addRoute(program: Command): void {
  program
    .command('route')
    .description('find the shortest drivable route from the start of one lane to the end of another')
    .argument('<file>')
    .requiredOption('--from <road:lane>', 'the first lane', laneName)
    .requiredOption('--to <road:lane>', 'the last lane', laneName)
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, options: { from: LaneName; to: LaneName; json?: boolean }) => {
      const { LaneGraph } = await import('../../shared/traffic/lane-graph')
      const { describeDeadEnd, findDeadEnd, findRoute, laneEnds, plainRoute } =
        await import('../../shared/traffic/route')
      const { finish } = await import('../../shared/traffic/search')
      const graph = new LaneGraph((await readWellFormedMap(path)).doc)
      const endsOf = ({ road, lane }: LaneName, which: 'first' | 'last'): ReturnType<typeof laneEnds> => {
        if (!blocksById(graph.doc, 'road', road).length) throw new UsageError(`${path}: there is no road ${road}`)
        const found = laneEnds(graph, road, lane, which)
        if (!found.length) throw new UsageError(`${path}: road ${road} has no lane ${lane} to drive on`)
        return found
      }
      const [starts, ends] = [endsOf(options.from, 'first'), endsOf(options.to, 'last')]
      const route = finish(findRoute(graph, starts, ends))
      if (!route) {
        say(`${path}: there is no route. ${describeDeadEnd(finish(findDeadEnd(graph, starts, ends)))}`)
        process.exitCode = 1
        return
      }
      const plain = plainRoute(route)
      if (options.json) return print(json(plain))
      for (const { road, section, lane } of plain.steps)
        print(`road ${printable(road)}, section ${section}, lane ${lane}`)
      print(`${route.length.toFixed(1)} m`)
    })
}

/** A road's id may hold colons of its own. */
function laneName(text: string): LaneName {
  const [, road, lane] = /^(.+):([+-]?\d+)$/s.exec(text) ?? []
  if (!road) throw new InvalidArgumentError('Write a road and a lane, such as 12:-1.')
  return { road, lane: Number(lane) }
}
