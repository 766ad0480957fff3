import type { JSX, ReactNode } from 'react'
import type { XmlNode } from '../../../shared/xml/node'
import { describe } from '../../controls/describe'
import { useEditor } from '../../controls/hooks'
import { placeOf, type Subject } from '../../editor/subject'

export function Part({
  title,
  buttons,
  children,
}: {
  title: string
  buttons?: ReactNode
  children?: ReactNode
}): JSX.Element {
  return (
    <section className="part" aria-label={title}>
      <header>
        <h3 className="clip">{title}</h3>
        {buttons}
      </header>
      {children}
    </section>
  )
}

/** A road can have thousands of records; the XML pane is the place for those. */
const MOST_LISTED = 60

/** Elements of the subject's block, each of which a click selects. */
export function ElementList({ subject, nodes }: { subject: Subject; nodes: readonly XmlNode[] }): JSX.Element {
  const editor = useEditor()
  return (
    <>
      {nodes.slice(0, MOST_LISTED).map((node, i) => {
        const { title, detail } = describe(node)
        return (
          <button
            key={i}
            type="button"
            className="line-button"
            aria-current={subject.trail.includes(node)}
            onClick={() => editor.select([placeOf(subject, node)], 'inspector')}
          >
            {title} <span className="muted clip">{detail}</span>
          </button>
        )
      })}
      {nodes.length > MOST_LISTED && (
        <p className="muted note">and {nodes.length - MOST_LISTED} more in the XML pane</p>
      )}
    </>
  )
}
