// Virtual junctions came with 1.5, direct ones with 1.7, and crossings and cross paths with 1.8.
import { Edit } from '../../actions/edit'
import { uncommonJunctions } from '../../actions/rewrite/make-junction-common'
import { FIRST_DIRECT_REVISION, FIRST_VIRTUAL_REVISION } from '../../catalogue/revisions'
import { junctionById } from '../../model/lookup'
import { Refusal } from '../../refusal'
import { child, children, toNumber, type XmlNode } from '../../xml/node'
import type { Rewrite } from './rewrite'

const FIRST_CROSS_PATH_REVISION = 8
const FIRST_OF_TYPE: Record<string, number> = { direct: FIRST_DIRECT_REVISION, virtual: FIRST_VIRTUAL_REVISION }

/** It only says that a way exists, and no road carries it. */
const isTopological = ({ attrs }: XmlNode): boolean => attrs.type === 'virtual' && attrs.connectingRoad === undefined

/** Metres. Until 1.6 no connection may join at s = 0. */
const NEARLY_START = '0.000001'

export const junctionKinds: Rewrite = {
  actions(doc, revision) {
    const uncommon = uncommonJunctions(new Edit(doc))
    const lacking = uncommon.filter((id) => {
      const junction = junctionById(doc, id)
      const isCarried = junction?.connections.some(({ node }) => !isTopological(node))
      return isCarried && revision < (FIRST_OF_TYPE[junction!.type] ?? 0)
    })
    // All at once is much quicker on a large map.
    if (lacking.length && lacking.length === uncommon.length) return [{ action: 'make-junction-common' }]
    return lacking.map((junction) => ({ action: 'make-junction-common', junction }))
  },

  visitors({ to, map }) {
    const [crossingRoads, keptJunctions] = [new Set<string | undefined>(), new Set<string | undefined>()]
    return {
      junction(node, rewriting) {
        for (const { attrs } of children(node, 'crossPath')) crossingRoads.add(attrs.crossingRoad)
        if (to >= FIRST_CROSS_PATH_REVISION) return
        for (const connection of to < 7 ? children(node, 'connection') : []) {
          // 1.5 requires a connecting road of every connection.
          if (to < 6 && isTopological(connection)) rewriting.replace(node, [connection])
          for (const end of connection.children)
            if (toNumber(end.attrs.elementS) === 0) rewriting.setAttribute(end, 'elementS', NEARLY_START)
        }
        if (child(node, 'connection') || (node.attrs.type !== 'crossing' && map.isEntered(node.attrs.id ?? ''))) return
        // Before 1.8 a junction needs a connection.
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
      link(node, { where }) {
        const midway = node.children.find(({ attrs }) => attrs.elementS !== undefined && !attrs.contactPoint)
        if (midway && to < FIRST_VIRTUAL_REVISION)
          throw new Refusal(
            `The ${midway.name} of ${where} joins road ${midway.attrs.elementId} part of the way along, with no junction that could say so in OpenDRIVE 1.${to}.`,
          )
      },
      junctionGroup(node, rewriting) {
        for (const each of children(node, 'junctionReference'))
          if (keptJunctions.has(each.attrs.junction)) rewriting.replace(node, [each])
      },
    }
  },
}
