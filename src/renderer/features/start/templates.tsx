import { useEffect, useState, type JSX } from 'react'
import { buildTemplate } from '../../../shared/actions/templates/build'
import { TEMPLATES } from '../../../shared/actions/templates/list'
import type { MapDocument } from '../../../shared/document/document'
import { showNewMap } from './new-map'
import { Sketch } from './thumbnail'

export function Templates(): JSX.Element {
  const [built, setBuilt] = useState<MapDocument[]>([])
  // One at a time, so that the page is there and answers before its pictures are.
  useEffect(() => {
    const next = TEMPLATES[built.length]
    const timer = next && setTimeout(() => setBuilt([...built, buildTemplate(next.name)]))
    return () => clearTimeout(timer)
  }, [built])
  return (
    <section>
      <h2>New map</h2>
      <div className="cards templates">
        {TEMPLATES.map(({ name, title, help }, i) => (
          <button key={name} type="button" className="card" title={help} onClick={() => showNewMap(name)}>
            <Sketch doc={built[i]} />
            <strong>{title}</strong>
          </button>
        ))}
      </div>
    </section>
  )
}
