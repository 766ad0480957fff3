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
import { trackTyping } from './store/question'
import { trackFocus } from './ui/focus'

import './store/open-at-fault'

listenForKeys(COMMANDS)
trackFocus()
trackTyping()
void connectHost().finally(() => {
  createRoot(document.getElementById('root')!).render(<App />)
})
