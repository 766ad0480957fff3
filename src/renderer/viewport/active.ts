import { create } from 'zustand'

/** The id of the chosen tool. */
export const useTool = create(() => ({ id: 'select' }))

export function chooseTool(id: string = 'select'): void {
  useTool.setState({ id })
}
