// Gives the focus back when what borrowed it has gone. On the page's body, keys that were meant as text are commands.
import { useEffect, type MouseEvent } from 'react'

const POPUPS = '[role=dialog], [role=menu]'
/** Their buttons act on the work, and a click on one is no move away from it. */
const BARS = '.toolbar, .notices, .recovery-bar'

/** Where the user was working, and then where the focus has been in the popups that opened from there. */
let trail: (HTMLElement | SVGElement)[] = []

export function trackFocus(): void {
  addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement || target instanceof SVGElement)) return
    if (target.closest(POPUPS)) trail = [...trail.filter((each) => each.isConnected && each !== target), target]
    else if (!target.closest(BARS) || target.matches(':focus-visible')) trail = [target]
  })
}

function focusLast(): void {
  for (const element of trail.toReversed()) {
    element.focus({ preventScroll: true })
    if (document.activeElement === element) return
  }
}

/** Unless something else has taken the focus. */
export function giveFocusBack(): void {
  if (document.activeElement === document.body) focusLast()
}

/** Stands in a popup, and gives the focus back as that closes. Radix would do so in a timer, after the next key. */
export function FocusReturn(): null {
  useEffect(() => () => queueMicrotask(giveFocusBack), [])
  return null
}

/** For Radix's `onCloseAutoFocus`, beside a `FocusReturn`. */
export const leaveFocus = (event: Event): void => event.preventDefault()

/** For the clicks in a bar. A button that the keyboard pressed keeps the focus. */
export function returnAfterClick({ detail, target }: MouseEvent): void {
  const button = (target as Element).closest('button:not([aria-haspopup])')
  if (detail && button && button === document.activeElement) focusLast()
}
