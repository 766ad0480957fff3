import './no-eval'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/jetbrains-mono/wght.css'
import './ui/theme.css'
import './ui/controls.css'
import './app/app.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/app'
import { listenForKeys } from './app/keys'
import { COMMANDS } from './app/commands'
import { connectHost } from './app/connect-host'
import { trackTyping } from './ui/questions'
import { trackFocus } from './ui/focus'

import './features/problems/open-at-fault'

listenForKeys(COMMANDS)
trackFocus()
trackTyping()
void connectHost().finally(() => {
  createRoot(document.getElementById('root')!).render(<App />)
})
