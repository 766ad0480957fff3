import { useEffect, useState, type JSX } from 'react'
import { buildTemplate } from '../../../shared/actions/templates/build'
import { TEMPLATES } from '../../../shared/actions/templates/list'
import type { MapDocument } from '../../../shared/document/document'
import { useWorkbench } from '../../controls/hooks'
import { showNewMap } from './new-map'
import { Thumbnail } from './thumbnail'

export function Templates(): JSX.Element {
  const { popups, scheduler } = useWorkbench().services
  const [built, setBuilt] = useState<MapDocument[]>([])
  // One at a time, so that the page is there and answers before its pictures are.
  useEffect(() => {
    const next = TEMPLATES[built.length]
    if (next) scheduler.schedule('input', () => setBuilt([...built, buildTemplate(next.name)]))
  }, [built, scheduler])
  return (
    <section>
      <h2>New map</h2>
      <div className="cards templates">
        {TEMPLATES.map(({ name, title, help }, i) => (
          <button key={name} type="button" className="card" title={help} onClick={() => showNewMap(popups, name)}>
            <Thumbnail doc={built[i]} />
            <strong>{title}</strong>
          </button>
        ))}
      </div>
    </section>
  )
}
