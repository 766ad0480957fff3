import { X } from 'lucide-react'
import type { JSX } from 'react'
import { SeverityIcon } from '../problems/severity-icon'
import { dismiss, useNotices } from '../store/notices'
import { returnAfterClick } from '../ui/focus'
import { IconButton } from '../ui/icon-button'

export function Notices(): JSX.Element {
  const notices = useNotices((state) => state.notices)
  return (
    <div className="notices" onClick={returnAfterClick}>
      {notices.map((notice) => (
        <div key={notice.message} className="popup notice" role={notice.kind === 'info' ? 'status' : 'alert'}>
          <SeverityIcon severity={notice.kind === 'refusal' ? 'warning' : notice.kind} />
          <p>{notice.message}</p>
          {notice.undo && (
            <button type="button" className="button" onClick={notice.undo}>
              Undo
            </button>
          )}
          {notice.reply && (
            <button type="button" className="button" onClick={notice.reply.run}>
              {notice.reply.label}
            </button>
          )}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  )
}
