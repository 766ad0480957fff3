// What a file holds or names that is not read as part of its map.
import { parseBlock, type Block } from '../document/block'
import type { MapDocument } from '../document/document'
import { fileLevelOf } from '../document/file-level'
import { child, type XmlNode } from '../xml/node'

/** Characters of a name from the file. */
const LONGEST = 80
const NAMED = 3
/** Spares reading the blocks that cannot have anything to report. */
const SUSPECT = /(?:include|pointSet)[\s/>]/

export const APOLLO =
  "Apollo's dialect of OpenDRIVE, which has lists of points (<pointSet>) in place of a <planView> and is not read"

export const includeMessage = ({ attrs: { file = '' } }: XmlNode): string =>
  `<include> names "${file.slice(0, LONGEST)}", which is not read, so what it holds is missing here`

export const entityMessage = (name: string): string =>
  `&${name.slice(0, LONGEST)}; is an entity, which is not expanded, so the roads or whatever else it holds are missing here`

/** Those in user data are some other program's affair. */
export function includesIn(node: XmlNode, found: XmlNode[] = []): XmlNode[] {
  if (node.name === 'include') found.push(node)
  else if (node.name !== 'userData') for (const each of node.children) includesIn(each, found)
  return found
}

export function isApolloRoad(node: XmlNode): boolean {
  const hasPoints = ({ name, children }: XmlNode): boolean =>
    name === 'pointSet' || (name !== 'userData' && children.some(hasPoints))
  return node.name === 'road' && !child(node, 'planView') && hasPoints(node)
}

/** A few clauses, however many such places the file has. */
export function unreadIn(doc: MapDocument): string[] {
  const includes = new Set<string>()
  let apolloRoads = 0
  for (const block of doc.blocks) {
    const root = suspectTree(block)
    if (!root) continue
    for (const node of includesIn(root)) includes.add(includeMessage(node))
    apolloRoads += Number(isApolloRoad(root))
  }
  const entities = new Set(fileLevelOf(doc).entities.map(({ name }) => entityMessage(name)))
  const some = (all: Set<string>, noun: string): string[] =>
    all.size > NAMED + 1 ? [...[...all].slice(0, NAMED), `${all.size - NAMED} more ${noun} are not read`] : [...all]
  const apollo = apolloRoads ? [`${apolloRoads === 1 ? '1 road is' : `${apolloRoads} roads are`} in ${APOLLO}`] : []
  return [...apollo, ...some(includes, 'included files'), ...some(entities, 'entities')]
}

function suspectTree(block: Block): XmlNode | undefined {
  return block.name && SUSPECT.test(block.text) ? parseBlock(block).root : undefined
}
