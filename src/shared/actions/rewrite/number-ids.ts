import { z } from 'zod'
import { childOrder } from '../../catalogue'
import type { Block } from '../../document/block'
import { blocksNamed } from '../../document/document'
import { groupedBy } from '../../lists'
import { mentioning, mentionsOf } from '../../network/mentions'
import { ownedKind, referencesIn } from '../../network/references'
import { children, element, type XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import type { Edit } from '../edit'
import { freeNumbers } from '../free-numbers'
import { put, reworkAll, walk } from '../tree'

const ELEMENTS = ['road', 'junction', 'signal', 'object', 'controller', 'connection'] as const

/** Kinds that draw new ids from one pool, since readers keep them in one table. */
const POOLS = [['road', 'junction'], ['signal', 'object'], ['controller']]

export const numberIds = defineAction({
  name: 'number-ids',
  help: 'Gives a whole number below 2³¹ to each element whose id is none, or is taken. No junction keeps the id of a road. Every reference follows, and the old id stays in `<userData code="originalId">`.',
  parameters: {
    elements: z.array(z.enum(ELEMENTS)).optional().describe('The kinds of element to number. Without it, all.'),
  },
  movesNothing: true,
  run(edit, { elements = [...ELEMENTS] }) {
    const wanted = new Set<string>(elements)
    const { numbers, renamed } = chooseNumbers(edit, wanted)
    const named = mentioning(edit.doc, [...new Set([...renamed.values()].flatMap((ids) => [...ids.keys()]))])
    const junctions = wanted.has('connection') ? blocksNamed(edit.doc, 'junction') : []
    reworkAll(edit, [...new Set([...numbers.keys(), ...named, ...junctions])], (root, block) => {
      for (const { node, attribute, kind, id } of referencesIn(root)) {
        const number = renamed.get(kind)?.get(id)
        // On a road, a junction of -1 means none.
        if (number && !(node === root && attribute === 'junction' && id === '-1')) put(node, { [attribute]: number })
      }
      for (const node of numbers.has(block) ? bearersIn(root) : []) {
        const number = numbers.get(block)!.get(node.start)
        if (number) renumber(node, number)
      }
      if (root.name === 'junction' && wanted.has('connection')) numberConnections(root, edit.revision)
    })
  },
})

const isNumber = (id: string): boolean => /^(0|[1-9]\d*)$/.test(id) && Number(id) < 2 ** 31

const kindOf = ({ name }: XmlNode): string => ownedKind(name) ?? name

/** A top-level element, and those in it that give out an id. */
function bearersIn(root: XmlNode): XmlNode[] {
  const found = [root]
  walk(root, (node) => ownedKind(node.name) && found.push(node))
  return found
}

interface Numbers {
  /** The new ids in each block, by where their elements start. */
  numbers: Map<Block, Map<number, string>>
  /** By kind and old id: what references now say. */
  renamed: Map<string, Map<string, string>>
}

function chooseNumbers(edit: Edit, wanted: ReadonlySet<string>): Numbers {
  const { numbers, renamed }: Numbers = { numbers: new Map(), renamed: new Map() }
  const blocks = edit.doc.blocks.filter(({ name }) => name)
  const bearers = blocks.flatMap((block) =>
    mentionsOf(block).owned
      ? bearersIn(edit.tree(block)).map((node) => ({ block, kind: kindOf(node), id: node.attrs.id, at: node.start }))
      : { block, kind: block.name, id: block.id, at: 0 },
  )
  const byKind = groupedBy(bearers, ({ kind }) => kind)
  const isReferredTo = (kind: string, id: string): boolean =>
    mentioning(edit.doc, [id]).some((block) =>
      referencesIn(edit.tree(block)).some((each) => each.kind === kind && each.id === id),
    )
  const roadIds = new Set(byKind.get('road')?.map(({ id }) => id))
  for (const pool of POOLS) {
    const ids = pool.flatMap((kind) => byKind.get(kind) ?? []).flatMap(({ id }) => (id && isNumber(id) ? id : []))
    // A dangling reference must not come to mean something.
    const next = freeNumbers(ids, 1, (id) => pool.some((kind) => isReferredTo(kind, id)))
    for (const kind of pool.filter((each) => wanted.has(each))) {
      const changed = renamed.set(kind, new Map()).get(kind)!
      for (const [id, namesakes] of groupedBy(byKind.get(kind) ?? [], (each) => each.id)) {
        if (id === undefined) continue
        if (!isNumber(id) || (kind === 'junction' && roadIds.has(id))) changed.set(id, next())
        // Only healing can tell which of several a reference means, so those stay namesakes.
        const arePartable = namesakes.length > 1 && !isReferredTo(kind, id)
        namesakes.forEach(({ block, at }, i) => {
          const number = i && arePartable ? next() : changed.get(id)
          if (number) numbers.set(block, (numbers.get(block) ?? new Map()).set(at, number))
        })
      }
    }
  }
  return { numbers, renamed }
}

function renumber(node: XmlNode, id: string, holder: XmlNode = node, code: string = 'originalId'): void {
  holder.children.push(element('userData', { code, value: node.attrs.id }))
  put(node, { id })
}

function numberConnections(junction: XmlNode, revision: number): void {
  const connections = children(junction, 'connection')
  const next = freeNumbers(connections.map(({ attrs }) => attrs.id ?? '').filter(isNumber), 0)
  const takesUserData = childOrder(['junction', 'connection'], revision).includes('userData')
  const firsts = new Map<string | undefined, string>()
  for (const node of connections) {
    const { id } = node.attrs
    if (id === undefined) put(node, { id: next() })
    else if (!isNumber(id) || firsts.has(id)) {
      const number = next()
      if (takesUserData) renumber(node, number)
      else renumber(node, number, junction, `originalId of connection ${number}`)
    }
    if (!firsts.has(id)) firsts.set(id, node.attrs.id!)
  }
  for (const { attrs } of connections)
    attrs.connectionMaster &&= firsts.get(attrs.connectionMaster) ?? attrs.connectionMaster
}
