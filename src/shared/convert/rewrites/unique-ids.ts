// From 1.5 the schemas want each id once, and a signal that is named to exist. Earlier maps often give many objects one
// id. Roads and junctions are left alone, since nothing says which of two a link means.
import { pushTo } from '../../lists'
import { children, element } from '../../xml/node'
import { WHOLE } from '../kept/rewriting'
import type { Rewrite, Visitor } from './rewrite'

const FIRST_KEY_REVISION = 5
const KEYED = ['object', 'signal', 'tunnel', 'bridge', 'switch', 'controller', 'junctionGroup', 'station', 'platform']

export const uniqueIds: Rewrite = {
  visitors({ from, to, map }) {
    if (to < FIRST_KEY_REVISION) return undefined
    const seen = new Set<string>()
    const next = new Map<string, number>()
    /** For a signal's id: the new ids of the others that had it. */
    const namesakes = new Map<string | undefined, string[]>()

    const freeId = (name: string): string => {
      let id = next.get(name) ?? 1
      while (map.has(name, String(id)) || seen.has(`${name} ${id}`)) id++
      next.set(name, id + 1)
      return String(id)
    }
    const makeUnique: Visitor = (node, rewriting) => {
      const [{ name }, { id }] = [node, node.attrs]
      // The id of a junction's controller is a reference, and its objects are in no key.
      if (rewriting.root.name === 'junction') return
      const isTaken = id === undefined || seen.has(`${name} ${id}`)
      if (isTaken && rewriting.setAttribute(node, 'id', freeId(name)) && name === 'signal')
        pushTo(namesakes, id, node.attrs.id!)
      seen.add(`${name} ${node.attrs.id}`)
    }
    const keepDangling =
      (attribute: string): Visitor =>
      (node, rewriting, parent) => {
        const id = node.attrs[attribute] ?? ''
        // Where the map's own schema refuses it too, it is for the checker to point out.
        if ((rewriting.originOf(node, WHOLE) ?? from) >= FIRST_KEY_REVISION) return
        if (!seen.has(`signal ${id}`) && !map.has('signal', id)) rewriting.replace(parent, [node])
      }
    return {
      ...Object.fromEntries(KEYED.map((name) => [name, makeUnique])),
      controller(node, rewriting, parent) {
        makeUnique(node, rewriting, parent)
        // Lights that shared an id switched together.
        const added = children(node, 'control').flatMap(({ attrs }) =>
          (namesakes.get(attrs.signalId) ?? []).map((signalId) => element('control', { ...attrs, signalId })),
        )
        rewriting.replace(node, [], added)
      },
      junction(node) {
        const connections = children(node, 'connection')
        const ids = new Set(connections.map(({ attrs }) => attrs.id))
        let free = 0
        for (const { attrs } of connections.filter((each) => each.attrs.id === undefined)) {
          while (ids.has(String(free))) free++
          attrs.id = String(free++)
        }
      },
      signalReference: keepDangling('id'),
      dependency: keepDangling('id'),
      control: keepDangling('signalId'),
    }
  },
}
