// Gives the focus back when what borrowed it has gone. On the page's body, keys that were meant as text are commands.
import type { MouseEvent } from 'react'

const POPUPS = '[role=dialog], [role=menu]'
/** Their buttons act on the work, and a click on one is no move away from it. */
const BARS = '.toolbar, .notices, .recovery-bar'

export class FocusTrail {
  /** Where the user was working, and then where the focus has been in the popups that opened from there. */
  private trail: (HTMLElement | SVGElement)[] = []

  track(): void {
    addEventListener('focusin', ({ target }) => {
      if (!(target instanceof HTMLElement || target instanceof SVGElement)) return
      if (target.closest(POPUPS))
        this.trail = [...this.trail.filter((each) => each.isConnected && each !== target), target]
      else if (!target.closest(BARS) || target.matches(':focus-visible')) this.trail = [target]
    })
  }

  /** Unless something else has taken the focus. */
  readonly giveBack = (): void => {
    if (document.activeElement === document.body) this.focusLast()
  }

  /** For the clicks in a bar. A button that the keyboard pressed keeps the focus. */
  readonly returnAfterClick = ({ detail, target }: MouseEvent): void => {
    const button = (target as Element).closest('button:not([aria-haspopup])')
    if (detail && button && button === document.activeElement) this.focusLast()
  }

  private focusLast(): void {
    for (const element of this.trail.toReversed()) {
      element.focus({ preventScroll: true })
      if (document.activeElement === element) return
    }
  }
}
