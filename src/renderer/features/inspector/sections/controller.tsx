import type { JSX } from 'react'
import { refOf } from '../../../../shared/document/ref-of'
import { mentioning } from '../../../../shared/network/mentions'
import { parseBlock } from '../../../../shared/document/block'
import { blocksNamed, type MapDocument } from '../../../../shared/document/document'
import type { ActionCall } from '../../../../shared/finding'
import { children } from '../../../../shared/xml/node'
import { pathTo } from '../../../../shared/xml/path'
import type { Subject } from '../../../editor/subject'
import { controllersOf } from '../../../tools/object/lights'
import { PickerField, type Candidate } from '../choice-fields'
import { Part } from '../parts'
import type { Section } from './section'

export const controller: Section = { shows: /^controller$/, Component: Controller }

function Controller({ subject: { doc, block } }: { subject: Subject }): JSX.Element | null {
  if (block.id === undefined) return null
  return (
    <Part title="Controller">
      <ControllerJunction doc={doc} id={block.id} />
    </Part>
  )
}

/** The junction that a controller is attached to. */
export function ControllerJunction({ doc, id }: { doc: MapDocument; id: string }): JSX.Element {
  const uses = mentioning(doc, [id]).flatMap((block) => {
    const root = block.name === 'junction' ? parseBlock(block).root : undefined
    const nodes = children(root, 'controller').filter(({ attrs }) => attrs.id === id)
    return nodes.toReversed().map((node) => ({ block, path: pathTo(root!, node) }))
  })
  const candidates = (): Candidate[] => {
    const detach = uses.map(({ block, path }): ActionCall => ({
      action: 'remove-element',
      in: refOf(doc, block),
      path,
    }))
    const { signals } = controllersOf(doc).find((each) => each.id === id)!
    const others = blocksNamed(doc, 'junction').flatMap(({ id: junction }) =>
      junction === undefined || uses.some(({ block }) => block.id === junction) ? [] : [junction],
    )
    return [
      ...(uses.length ? [{ label: 'none', calls: detach }] : []),
      ...others.map((junction): Candidate => ({
        label: `junction ${junction}`,
        exact: junction,
        calls: [...detach, { action: 'group-signals', id, signals, junction }],
      })),
    ]
  }
  return (
    <PickerField
      label="Junction"
      help="The controllers of one junction take turns."
      value={uses.map(({ block }) => `junction ${block.id}`).join(', ')}
      candidates={candidates}
    />
  )
}
