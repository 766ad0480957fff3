import { Plus } from 'lucide-react'
import type { JSX, MouseEvent } from 'react'
import { childrenOf, elementAt, type ChildSpec } from '../../../../shared/catalogue'
import { starterXml } from '../../../../shared/catalogue/starter'
import { children } from '../../../../shared/xml/node'
import { joinPath, step } from '../../../../shared/xml/path'
import { useEditor } from '../../../controls/hooks'
import type { Subject } from '../../../editor/subject'
import { IconButton } from '../../../ui/icon-button'
import { ElementList, Part } from '../parts'
import type { Section } from './section'

/** The way to every element, and to adding any that the standard allows. */
export const contents: Section = { shows: /./, Component: Contents }

function Contents({ subject }: { subject: Subject }): JSX.Element | null {
  const editor = useEditor()
  const { node, names, revision, place, target } = subject
  const spec = elementAt(names.split('/'))
  const allowed = (spec ? childrenOf(spec, revision) : []).filter(({ name, max }) => children(node, name).length < max)
  if (!allowed.length && !node.children.length) return null

  const add = ({ name, element }: ChildSpec): void => {
    const path = joinPath(place.path, step(name, children(node, name).length))
    editor.edits.performOrSay(
      `Add ${name}`,
      [{ action: 'add-element', ...target, xml: starterXml(element, revision) }],
      {
        select: () => [{ key: place.key, path }],
      },
    )
  }
  const offer = (event: MouseEvent): void =>
    editor.popups.quickPick({
      placeholder: 'Add an element',
      anchor: event.currentTarget.getBoundingClientRect(),
      choices: allowed.map((child) => ({ label: child.name, detail: child.element.help, choose: () => add(child) })),
    })
  return (
    <Part
      title="Contents"
      buttons={allowed.length > 0 && <IconButton icon={Plus} label="Add an element" onClick={offer} />}
    >
      <ElementList subject={subject} nodes={node.children} />
    </Part>
  )
}
