import { refOf } from '../../document/ref-of'
import type { ActionCall } from '../../finding'
import type { Definition, LinkedConnection } from '../../network/network'
import { connectionReport, connectionTarget, isSameConnection, removeConnection } from './connection-report'
import type { NetworkRule, Report, Scene } from './rule'
import { connectionPlace, pointsOf } from './words'

const FREE_ID_TRIES = 20

export const duplicateId: NetworkRule = {
  name: 'duplicate-id',
  title: 'Duplicate id',
  help: 'Two elements of one kind have the same id, so a reference to it can mean either. Links of and to such roads are not judged until each has its own. A connection needs an id that no other of its junction has, since readers that file them by id keep only one.',
  severity: 'error',
  asam: ['ids.id_unique_in_class'],
  block({ key, block, names, road }, scene) {
    if (names.given.every(({ kind, id }) => scene.named(kind, id).length < 2)) return undefined
    const reports = new Map<string, Report>()
    for (const { kind, id, path } of names.given) {
      const namesakes = scene.named(kind, id)
      if (namesakes.length < 2 || reports.has(`${kind} ${id}`)) continue
      const first = scene.memo(firstInFile, namesakes[0]!)
      if (first.key === key && first.path === path) continue
      const free = freeId(kind, id, scene)
      reports.set(`${kind} ${id}`, {
        message: `${namesakes.length} ${kind}${kind === 'switch' ? 'es' : 's'} have the id ${id}.`,
        severity: kind === 'road' || kind === 'junction' ? 'error' : 'warning',
        place: { key, path, attribute: 'id' },
        related: { key: first.key, path: first.path, attribute: 'id' },
        points: path ? [] : pointsOf(road?.ends.start),
        roads: road ? [road.id] : [],
        junction: block.name === 'junction' ? block.id : undefined,
        variant: kind,
        // Where nothing names the id, nothing is left in doubt by new ones.
        workaround:
          (kind === 'signal' || kind === 'object') && !scene.naming(kind, id).length
            ? { title: `Number the ${kind}s`, actions: [{ action: 'number-ids', elements: [kind] }] }
            : undefined,
        fixes: free
          ? [
              {
                title: `Give this ${kind} the id ${free}`,
                safe: false,
                actions: [{ action: 'set-attributes', in: refOf(scene.doc, block), path, values: { id: free } }],
              },
            ]
          : [],
      })
    }
    return [...reports.values()]
  },
  junction(junction, scene) {
    const { connections } = junction
    if (new Set(connections.map(({ id }) => id)).size === connections.length) return undefined
    const taken = new Set(connections.map(({ id }) => Number(id)))
    let free = 0
    const firsts = new Map<string, LinkedConnection>()
    return scene.entry(junction.key)!.connections.flatMap((connection) => {
      const { id } = connection
      const first = firsts.get(id)
      if (id && !first) firsts.set(id, connection)
      if (!first) return []
      while (taken.has(free)) free++
      const values = { id: String(free++) }
      const actions: ActionCall[] = [{ action: 'set-attributes', ...connectionTarget(connection), values }]
      const isCopy = isSameConnection(first, connection)
      const renumber = { title: `Give this connection the id ${values.id}`, safe: !isCopy, actions }
      return {
        ...connectionReport(
          connection,
          scene,
          `Junction ${junction.id} has another connection with the id ${id}.`,
          'id',
        ),
        related: connectionPlace(first, 'id'),
        variant: 'connection',
        workaround: renumber,
        fixes: isCopy ? [removeConnection(connection), renumber] : [renumber],
      }
    })
  },
}

function firstInFile({ kind, id }: Definition, scene: Scene): Definition {
  return scene
    .named(kind, id)
    .reduce((first, each) => (scene.position(each.key) < scene.position(first.key) ? each : first))
}

/** Digits are appended, so that a number stays a number. */
function freeId(kind: string, id: string, scene: Scene): string | undefined {
  for (let n = 1; n <= FREE_ID_TRIES; n++) {
    const candidate = id + String(n).padStart(3, '0')
    if (!scene.has(kind, candidate)) return candidate
  }
  return undefined
}
