// Virtual junctions came with 1.5, direct ones with 1.7, and crossings and cross paths with 1.8.
import { FIRST_DIRECT_REVISION, FIRST_VIRTUAL_REVISION } from '../../catalogue/revisions'
import { blocksNamed } from '../../document/document'
import { junctionOf } from '../../model/lookup'
import { child, children, toNumber, type XmlNode } from '../../xml/node'
import type { Rewrite } from './rewrite'

const FIRST_CROSS_PATH_REVISION = 8
const FIRST_OF_TYPE: Record<string, number> = { direct: FIRST_DIRECT_REVISION, virtual: FIRST_VIRTUAL_REVISION }

/** It only says that a way exists, and no road carries it. */
const isTopological = ({ attrs }: XmlNode): boolean => attrs.type === 'virtual' && attrs.connectingRoad === undefined

/** 1.5 requires a connecting road all the same, and 1.6 lets no such way join at s = 0. */
function isSayable(connection: XmlNode, revision: number): boolean {
  if (!isTopological(connection) || revision > 6) return true
  return revision === 6 && connection.children.every(({ attrs }) => toNumber(attrs.elementS) !== 0)
}

export const junctionKinds: Rewrite = {
  actions: (doc, revision) =>
    blocksNamed(doc, 'junction').flatMap((block) => {
      const junction = /direct|virtual/.test(block.text) ? junctionOf(block) : undefined
      if (!junction || revision >= (FIRST_OF_TYPE[junction.type] ?? 0)) return []
      if (junction.connections.every(({ node }) => isTopological(node))) return []
      return { action: 'make-junction-common', junction: junction.id }
    }),

  visitors({ to }) {
    const [crossingRoads, keptJunctions] = [new Set<string | undefined>(), new Set<string | undefined>()]
    return {
      junction(node, rewriting) {
        for (const { attrs } of children(node, 'crossPath')) crossingRoads.add(attrs.crossingRoad)
        if (to >= FIRST_CROSS_PATH_REVISION) return
        for (const each of children(node, 'connection')) if (!isSayable(each, to)) rewriting.replace(node, [each])
        // Roads run through these two kinds uncut, so none is linked to them.
        if (child(node, 'connection') || !/^(crossing|virtual)$/.test(node.attrs.type ?? '')) return
        rewriting.isKeptWhole = true
        keptJunctions.add(node.attrs.id)
      },
      road(node, rewriting) {
        const { id, junction } = node.attrs
        // Without its cross path, a road that only crosses the junction would be a connecting road that leads nowhere.
        if (keptJunctions.has(junction) || (crossingRoads.has(id) && to < FIRST_CROSS_PATH_REVISION))
          rewriting.setAttribute(node, 'junction', '-1')
        else if (rewriting.originOf(node, 'junction') && !crossingRoads.has(id)) node.attrs.junction = '-1'
      },
      junctionGroup(node, rewriting) {
        for (const each of children(node, 'junctionReference'))
          if (keptJunctions.has(each.attrs.junction)) rewriting.replace(node, [each])
      },
    }
  },
}
