// A map goes to another revision block by block. What earlier conversions kept is first put back, so that only the
// map's own words are ever rewritten. Then each rewrite has its turn, and the catalogue settles what remains.
import { applyActions } from '../actions/apply'
import { Edit } from '../actions/edit'
import { reworkAll, walk } from '../actions/tree'
import { childrenOf, elementAt } from '../catalogue'
import type { Block } from '../document/block'
import { blocksNamed, headerValue, revisionOf, type MapDocument } from '../document/document'
import { fileLevelOf } from '../document/file-level'
import { groupedBy, NONE } from '../lists'
import { APOLLO, isApolloRoad, unreadIn } from '../model/unread'
import { Refusal } from '../refusal'
import { rootViolations } from '../rules/file-level/root-violations'
import { toNumber, type XmlNode } from '../xml/node'
import { closeEmptyElements } from './close-empty'
import { conformToCatalogue } from './conform'
import type { Remarks } from './kept/remarks'
import { restoreIn } from './kept/restore'
import { Rewriting, type Terms } from './kept/rewriting'
import { Surroundings } from './kept/surroundings'
import { keepTopLevel, restoreTopLevel } from './kept/top-level'
import { writeNotes } from './kept/write-notes'
import { REWRITES } from './rewrites/list'

/** Blocks between two reports of progress. */
const REPORT_EVERY = 200

export function statesRevision(doc: MapDocument, revision: number): boolean {
  return toNumber(headerValue(doc, 'revMajor')) === 1 && toNumber(headerValue(doc, 'revMinor')) === revision
}

interface Options {
  /** Whether lanes may get other ids. */
  mayRenumber: boolean
  remarks: Remarks
  progress(share: number): void
}

export function toRevision(
  doc: MapDocument,
  revision: number,
  { mayRenumber, remarks, progress }: Options,
): MapDocument {
  const { fault } = fileLevelOf(doc)
  if (fault) throw new Refusal(`The file is not well-formed: ${fault.message}`)
  for (const clause of unreadIn(doc)) remarks.leave(`${clause}.`, 'the file')

  const edit = new Edit(reshaped(doc, revision, mayRenumber))
  const terms: Terms = { from: revisionOf(doc), to: revision, map: new Surroundings(edit), remarks }
  edit.change({ element: 'header' }, (draft, header) => draft.set(header, { revMajor: 1, revMinor: revision }))
  const known = new Set(childrenOf(elementAt([])!, revision).map(({ name }) => name))
  const unplaced = edit.doc.blocks.filter(({ name }) => name && !known.has(name))
  restoreTopLevel(edit, terms, known)
  if (rootViolations(edit.doc, revision).some(({ kind }) => kind === 'out-of-order'))
    edit.doc = applyActions(edit.doc, [{ action: 'sort-top-level' }])

  // What becomes of a junction decides what becomes of the roads in it.
  const others = edit.doc.blocks.filter(({ name }) => name !== 'junction' && known.has(name))
  const emptied = rewriteBlocks(edit, [...blocksNamed(edit.doc, 'junction'), ...others], terms, progress)
  keepTopLevel(edit, [...emptied, ...unplaced], terms)
  return edit.doc
}

/** The map after the rewrites that take whole actions, and with a header and a root as any revision wants them. */
function reshaped(doc: MapDocument, revision: number, mayRenumber: boolean): MapDocument {
  const headed = applyActions(doc, [
    ...(blocksNamed(doc, 'header').length ? [] : [{ action: 'add-header', revision: revisionOf(doc) }]),
    ...(fileLevelOf(doc).root?.node.attrs.xmlns ? [{ action: 'remove-root-attribute', name: 'xmlns' }] : []),
  ])
  return REWRITES.reduce((map, { actions }) => {
    try {
      return applyActions(map, actions?.(map, revision, mayRenumber) ?? [])
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      throw new Refusal(`The map cannot be said in OpenDRIVE 1.${revision}. ${error.message}`)
    }
  }, headed)
}

/** Gives the blocks that the revision has no place for at all, as they were. */
function rewriteBlocks(edit: Edit, blocks: Block[], terms: Terms, progress: (share: number) => void): Block[] {
  const visitors = REWRITES.flatMap((rewrite) => Object.entries(rewrite.visitors?.(terms) ?? {}))
  const byName = groupedBy(visitors, ([name]) => name)
  const unplaced: Block[] = []
  let done = 0
  const recipe = (root: XmlNode, block: Block): void => {
    if (done++ % REPORT_EVERY === 0) progress(done / blocks.length)
    if (isApolloRoad(root)) throw new Refusal(`Road ${block.id} is in ${APOLLO}.`)
    const rewriting = new Rewriting(root, block, terms)
    restoreIn(rewriting)
    const visit = (node: XmlNode, parent: XmlNode): void => {
      for (const [, visitor] of byName.get(node.name) ?? NONE) visitor(node, rewriting, parent)
    }
    visit(root, root)
    walk(root, visit)
    conformToCatalogue(rewriting)
    if (rewriting.isKeptWhole) return void unplaced.push(block)
    writeNotes(rewriting)
    closeEmptyElements(root, block.text, terms.to)
  }
  // A holder that is left empty stays, since what was in it may come back.
  reworkAll(edit, blocks, recipe, false)
  return unplaced
}
