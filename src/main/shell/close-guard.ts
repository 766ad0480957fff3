import type { BrowserWindow } from 'electron'
import type { Dialogs } from './dialogs'
import { tell } from './window'

/** Holds the window open over unsaved edits until the renderer lets it go. `beforeunload` would cancel silently. */
export class CloseGuard {
  unsaved = false
  private hung = false

  constructor(
    private readonly window: BrowserWindow,
    private readonly dialogs: Dialogs,
  ) {
    window.on('unresponsive', () => (this.hung = true))
    window.on('responsive', () => (this.hung = false))
    window.on('close', (event) => {
      if (!this.unsaved) return
      event.preventDefault()
      if (this.hung) void this.offerToForce()
      else tell(window, 'closeRequested')
    })
  }

  close(): void {
    this.unsaved = false
    this.window.close()
  }

  private async offerToForce(): Promise<void> {
    const question = 'The editor is not responding. Close it? The last recovery copy is offered at the next start.'
    if (await this.dialogs.confirm(question, 'Close')) this.window.destroy()
  }
}
