// What each unknown name was meant to be, so that the proper one is not also reported as missing.
import { pushTo } from '../../../lists'
import { memoised } from '../../../memo'
import { SHAPE_KINDS, shapeNode } from '../../../model/plan-view'
import type { XmlNode } from '../../../xml/node'
import { nearestWord } from '../../nearest'
import type { Subject } from '../subject'
import type { Of } from './violations'

export type Unknown = Of<'unknown-element' | 'unknown-attribute'>

/** Names from tutorials and from everyday speech. */
const MYTHS = new Map(
  Object.entries({
    laneWidth: 'width',
    laneBoundary: 'border',
    laneBorder: 'border',
    laneMark: 'roadMark',
    laneMarking: 'roadMark',
    marking: 'roadMark',
    centre: 'center',
    clothoid: 'spiral',
    straight: 'line',
    heading: 'hdg',
    yaw: 'hdg',
    colour: 'color',
    s: 'sOffset',
    sOffset: 's',
  }),
)

export function meantName({ kind, node, name, allowed, meant }: Unknown): { word: string; sure: boolean } | undefined {
  const free = kind === 'unknown-element' ? allowed : allowed.filter((each) => node.attrs[each] === undefined)
  const myth = MYTHS.get(name)
  if (myth && free.includes(myth)) return { word: myth, sure: false }
  return nearestWord(name, free) ?? (meant ? { word: meant, sure: false } : undefined)
}

/** The shape that a `<geometry type="arc">` with no child means. */
export function shapeByType(node: XmlNode): string | undefined {
  return node.name === 'geometry' && !shapeNode(node)
    ? nearestWord(node.attrs.type ?? '', SHAPE_KINDS)?.word
    : undefined
}

interface Misnamed {
  /** The proper names of an element's misspelt attributes, and of its misspelt children. */
  attributes: Map<XmlNode, string[]>
  children: Map<XmlNode, string[]>
}

export const misnamed = memoised((subject: Subject): Misnamed => {
  const found: Misnamed = { attributes: new Map(), children: new Map() }
  const note = (into: Map<XmlNode, string[]>, node: XmlNode, word: string | undefined): void => {
    if (word) pushTo(into, node, word)
  }
  for (const each of subject.violations) {
    if (each.kind === 'unknown-element') note(found.children, subject.parentOf(each.node)!, meantName(each)?.word)
    if (each.kind !== 'unknown-attribute') continue
    note(found.attributes, each.node, meantName(each)?.word)
    note(found.children, each.node, shapeByType(each.node))
  }
  return found
})
