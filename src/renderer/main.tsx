import './no-eval'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import './ui/theme.css'
import './ui/controls.css'
import './ui/field.css'
import './app/app.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { COMMANDS } from './app/commands'
import { connectHost } from './app/connect-host'
import { listenForKeys } from './app/keys'
import { Scheduler } from './editor/scheduler'
import { createServices } from './editor/services'
import { Workbench } from './editor/workbench'
import { createWorkerPool } from './editor/workers/pool'
import { applyAppearance } from './features/appearance/appearance'
import { createHost } from './host'

const scheduler = new Scheduler((run) => requestAnimationFrame(run))
const services = createServices(createHost(), scheduler, (notices) =>
  createWorkerPool(notices, scheduler, navigator.hardwareConcurrency),
)
const workbench = new Workbench(services)

applyAppearance()
listenForKeys(COMMANDS, workbench)
services.popups.focus.track()
services.questions.trackTyping()
// Only a browser that a test or a script drives loads the probe.
const probe = navigator.webdriver ? import('./app/probe') : undefined
void connectHost(workbench).finally(async () =>
  createRoot(document.getElementById('root')!).render(
    <App workbench={workbench} onStage={(await probe)?.attachProbe} />,
  ),
)
