// An object's paint stands in its parking space in 1.4, in the object from 1.5, and from 1.9 in an outline too.
import { numberOr } from '../../model/lane-records'
import { readMarkings, readOutlines } from '../../model/outlines'
import { child, children, detached, element, toNumber, type XmlNode } from '../../xml/node'
import type { Rewriting } from '../kept/rewriting'
import type { Rewrite } from './rewrite'

const [FIRST_MARKINGS_REVISION, FIRST_IN_OUTLINE_REVISION] = [5, 9]
/** Metres. A line with no gaps is one dash, of any length. */
const SOLID_DASH = 1

/** Adds to the object's own markings, of which there is one list. */
function addMarkings(object: XmlNode, added: XmlNode[], rewriting: Rewriting): void {
  if (!added.length) return
  const own = children(object, 'markings')
  const all = [...own.flatMap((each) => children(each, 'marking').map(detached)), ...added]
  rewriting.replace(object, own, [element('markings', {}, all)])
}

function outOfParkingSpace(object: XmlNode, rewriting: Rewriting): void {
  const space = child(object, 'parkingSpace')
  const originals = children(space, 'marking')
  if (!originals.length) return
  const painted = readMarkings(element('object', {}, [space!]), []).map(({ side, colour, width, painted, period }) =>
    element('marking', {
      side,
      color: colour,
      width,
      lineLength: painted || SOLID_DASH,
      spaceLength: period - painted,
      startOffset: 0,
      stopOffset: 0,
    }),
  )
  if (rewriting.replace(space!, originals)) addMarkings(object, painted, rewriting)
}

function intoParkingSpace(object: XmlNode, rewriting: Rewriting): void {
  const space = child(object, 'parkingSpace')
  const onSides = children(child(object, 'markings'), 'marking').filter((each) => !child(each, 'cornerReference'))
  if (!space || child(space, 'marking') || !onSides.length) return
  const standIns = onSides.map((marking) => {
    const { side, width, color } = marking.attrs
    return element('marking', {
      side,
      type: numberOr(marking, 'spaceLength', 0) > 0 ? 'broken' : 'solid',
      width,
      color,
    })
  })
  rewriting.replace(space, [], standIns)
}

/** Beside the outlines, a marking's corners are looked for in all of them, so their ids must differ. */
function outOfOutlines(object: XmlNode, rewriting: Rewriting): void {
  const outlines = readOutlines(object)
  if (!outlines.some(({ node }) => child(node, 'markings'))) return
  const taken = new Set<string | undefined>()
  let free = outlines.flatMap(({ corners }) => corners).reduce((most, { id }) => Math.max(most, toNumber(id) || 0), 0)
  const moved = outlines.flatMap(({ node, corners }) => {
    const originals = children(node, 'markings')
    if (!rewriting.replace(node, originals)) {
      for (const { id } of corners) taken.add(id)
      return []
    }
    const ids = new Map<string | undefined, string>()
    for (const { id, node: corner } of corners) {
      if (id !== undefined && taken.has(id)) rewriting.setAttribute(corner, 'id', ids.set(id, String(++free)).get(id))
      taken.add(id)
    }
    const copies = originals.flatMap((each) => children(each, 'marking').map(detached))
    for (const { attrs } of copies.flatMap((each) => children(each, 'cornerReference')))
      attrs.id = ids.get(attrs.id) ?? attrs.id
    return copies
  })
  addMarkings(object, moved, rewriting)
}

export const markings: Rewrite = {
  visitors: ({ to }) => ({
    object(node, rewriting) {
      if (to < FIRST_MARKINGS_REVISION) return intoParkingSpace(node, rewriting)
      outOfParkingSpace(node, rewriting)
      if (to < FIRST_IN_OUTLINE_REVISION) outOfOutlines(node, rewriting)
    },
  }),
}
