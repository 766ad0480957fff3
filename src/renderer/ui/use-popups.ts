import { createContext, useContext, useEffect } from 'react'
import type { Popups } from './popups'

export const PopupsContext = createContext<Popups | undefined>(undefined)

export const usePopups = (): Popups => useContext(PopupsContext)!

/** Stands in a popup, and gives the focus back as that closes. Radix would do so in a timer, after the next key. */
export function FocusReturn(): null {
  const { focus } = usePopups()
  useEffect(() => () => queueMicrotask(focus.giveBack), [focus])
  return null
}

/** For Radix's `onCloseAutoFocus`, beside a `FocusReturn`. */
export const leaveFocus = (event: Event): void => event.preventDefault()
