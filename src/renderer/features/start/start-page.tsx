import { FileText, FolderOpen, MapPinned, Mountain } from 'lucide-react'
import { useEffect, useState, type JSX, type ReactNode } from 'react'
import icon from '../../../../resources/icon.svg'
import type { FileRef } from '../../../shared/host'
import { useWorkbench } from '../../controls/hooks'
import { keyLabel } from '../../ui/format'
import { openExample } from './commands'
import { Templates } from './templates'
import './start.css'

export function StartPage({ onImport, children }: { onImport(): void; children: ReactNode }): JSX.Element {
  const workbench = useWorkbench()
  const { host } = workbench.services
  const [recent, setRecent] = useState<FileRef[]>([])
  useEffect(() => void host.recentFiles().then(setRecent), [host])
  return (
    <div className="start-page">
      <div className="start-title">
        <img src={icon} alt="" />
        <div>
          <h1>Lanewright</h1>
          <p className="muted">Edit OpenDRIVE in 3D and in XML. Only the bytes that you mean to change ever do.</p>
        </div>
      </div>
      <section>
        <h2>Start</h2>
        <div className="cards">
          <button type="button" className="card" onClick={() => workbench.pickMap()}>
            <FolderOpen />
            <strong>Open a map…</strong>
            <span className="muted">Or drop an .xodr or .xodrz file here. {keyLabel('Mod+O')}</span>
          </button>
          <button type="button" className="card" onClick={onImport}>
            <MapPinned />
            <strong>Import a place…</strong>
            <span className="muted">From OpenStreetMap, a GPS track or centre lines.</span>
          </button>
          <button type="button" className="card" onClick={() => openExample(workbench)}>
            <Mountain />
            <strong>Explore the example</strong>
            <span className="muted">Hillside: curves, a hill and a junction.</span>
          </button>
        </div>
      </section>
      <Templates />
      {children}
      {recent.length > 0 && (
        <section>
          <h2>Recent</h2>
          {recent.map(({ id, name, path }) => (
            <button
              key={id}
              type="button"
              className="line-button"
              onClick={() => void host.openRecent(id).then((file) => workbench.open(file))}
            >
              <FileText /> {name} <span className="muted clip">{path}</span>
            </button>
          ))}
        </section>
      )}
    </div>
  )
}
