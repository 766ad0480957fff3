import './no-eval'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import './ui/theme.css'
import './ui/controls.css'
import './app/app.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { listenForKeys } from './commands/keys'
import { COMMANDS } from './commands/list'
import { connectHost } from './store/connect-host'
import { practiseOpening } from './store/practise-opening'
import { trackTyping } from './store/question'
import { readAhead } from './store/read-ahead'
import { trackFocus } from './ui/focus'
import './store/collect-often'
import './store/practise-on-city'
import './store/open-at-fault'

listenForKeys(COMMANDS)
trackFocus()
trackTyping()
readAhead()
void connectHost().finally(() => {
  createRoot(document.getElementById('root')!).render(<App />)
  // Whatever goes wrong there is reported when a real map meets it.
  practiseOpening().catch(() => {})
})
