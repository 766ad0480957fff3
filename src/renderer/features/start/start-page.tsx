import { FileText, FolderOpen, Mountain } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import icon from '../../../../resources/icon.svg'
import type { FileRef } from '../../../shared/host'
import { keyLabel, runCommand } from '../../app/keys'
import { commandById } from '../../app/commands'
import { host } from '../../host'
import { open } from '../../editor/workbench'
import { openExample } from './example'
import { Lessons } from '../lessons/lesson-list'
import { Templates } from './templates'
import './start.css'

export function StartPage(): JSX.Element {
  const [recent, setRecent] = useState<FileRef[]>([])
  useEffect(() => void host.recentFiles().then(setRecent), [])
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
          <button type="button" className="card" onClick={() => runCommand(commandById('open'))}>
            <FolderOpen />
            <strong>Open a map…</strong>
            <span className="muted">Or drop an .xodr or .xodrz file here. {keyLabel('Mod+O')}</span>
          </button>
          <button type="button" className="card" onClick={openExample}>
            <Mountain />
            <strong>Explore the example</strong>
            <span className="muted">Hillside: curves, a hill and a junction.</span>
          </button>
        </div>
      </section>
      <Templates />
      <Lessons />
      {recent.length > 0 && (
        <section>
          <h2>Recent</h2>
          {recent.map(({ id, name, path }) => (
            <button key={id} type="button" className="line-button" onClick={() => void host.openRecent(id).then(open)}>
              <FileText /> {name} <span className="muted clip">{path}</span>
            </button>
          ))}
        </section>
      )}
    </div>
  )
}
