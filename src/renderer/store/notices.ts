import { create } from 'zustand'

export interface Notice {
  kind: 'error' | 'info'
  message: string
}

const INFO_MS = 5000
const MAX_NOTICES = 4

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }))

/** An error stays until it is dismissed; anything else goes by itself. */
export function notify(message: string, kind: Notice['kind'] = 'info'): void {
  const notice = { kind, message }
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((each) => each.message !== message), notice].slice(-MAX_NOTICES),
  }))
  if (kind === 'info') setTimeout(() => dismiss(notice), INFO_MS)
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }))
}
