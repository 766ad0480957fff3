import type { ToolSession } from '../viewport/tool'

/** One session for as long as `mode` gives the same answer. */
export function byMode<Mode>(mode: () => Mode, start: (mode: Mode) => ToolSession): ToolSession {
  let running: { mode: Mode; session: ToolSession } | undefined
  const session = (): ToolSession => {
    if (!running || running.mode !== mode()) running = { mode: mode(), session: start(mode()) }
    return running.session
  }
  return {
    show: () => session().show(),
    move: (pointer) => session().move?.(pointer),
    click: (pointer) => session().click?.(pointer),
    drag: (pointer) => session().drag?.(pointer),
    key: (key) => !!session().key?.(key),
  }
}
