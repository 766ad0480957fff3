import { Trash2 } from 'lucide-react'
import type { JSX } from 'react'
import { attributesOf, elementAt, variantOf, type AttributeSpec } from '../../../../shared/catalogue'
import { useEditor } from '../../../controls/hooks'
import { deleteSelection } from '../../../editor/delete'
import type { Subject } from '../../../editor/subject'
import { IconButton } from '../../../ui/icon-button'
import { AttributeField } from '../attribute-field'
import { Part } from '../parts'
import { TextField } from '../text-field'
import type { Section } from './section'

/** Every attribute that the element may have, and any other that it has. */
export const attributes: Section = { shows: /./, Component: Attributes }

function Attributes({ subject }: { subject: Subject }): JSX.Element {
  const editor = useEditor()
  const { node, revision, names, target } = subject
  const spec = elementAt(names.split('/'))
  const known = spec ? attributesOf(spec, revision, variantOf(spec, revision, node.attrs.type)) : []
  const unknown = Object.keys(node.attrs)
    .filter((name) => !known.some((each) => each.name === name))
    .map((name): AttributeSpec => ({
      name,
      type: 'text',
      required: false,
      help: `Not an attribute of OpenDRIVE 1.${revision} here.`,
    }))
  return (
    <Part
      title={`<${node.name}>`}
      buttons={<IconButton icon={Trash2} label={`Delete this ${node.name}`} onClick={() => deleteSelection(editor)} />}
    >
      {spec && <p className="muted note">{spec.help}</p>}
      {[...known, ...unknown].map((each) => (
        <AttributeField key={each.name} subject={subject} node={node} spec={each} />
      ))}
      {(node.text || spec?.text(revision)) && !node.children.length && !node.isMarkup && (
        <TextField label="text" value={node.text ?? ''} onText={(text) => [{ action: 'set-text', ...target, text }]} />
      )}
    </Part>
  )
}
