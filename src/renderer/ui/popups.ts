import type { ReactNode } from 'react'
import { createStore } from 'zustand/vanilla'
import { FocusTrail } from './focus'

export interface Choice {
  label: string
  detail?: string
  hint?: string
  /** A query that puts this choice first, such as its id. */
  exact?: string
  choose(): unknown
}

export interface PickRequest {
  placeholder: string
  choices: Choice[]
  /** Choices made from the query itself. */
  typed?(query: string): Choice[]
  /** The control that it drops from. Without one it stands at the top of the window. */
  anchor?: DOMRect
}

interface Shown {
  dialog?: { title: string; content: ReactNode }
  picker?: PickRequest
  /** Where on the screen the menu for the selection is open. */
  contextMenu?: { x: number; y: number }
}

/** What a command can put up over the window: one of each kind at a time. */
export class Popups {
  readonly state = createStore<Shown>(() => ({}))
  readonly focus = new FocusTrail()

  showDialog(title: string, content: ReactNode): void {
    this.state.setState({ dialog: { title, content } })
  }

  readonly closeDialog = (): void => this.state.setState({ dialog: undefined })

  quickPick(picker: PickRequest): void {
    this.state.setState({ picker })
  }

  openContextMenu(x: number, y: number): void {
    this.state.setState({ contextMenu: { x, y } })
  }
}
