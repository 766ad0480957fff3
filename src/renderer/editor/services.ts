import type { Scheduler } from './scheduler'
import type { Pool } from '../../shared/engine/pool'
import type { Host } from '../../shared/host'
import { Notices } from '../ui/notices'
import { Popups } from '../ui/popups'
import { Questions } from '../ui/questions'

/** What a window lends to each map that it opens. */
export interface Services {
  readonly host: Host
  readonly notices: Notices
  readonly questions: Questions
  readonly popups: Popups
  readonly scheduler: Scheduler
  readonly pool: Pool
  /** The host has one current file. So opening, saving and looking at the disk take turns, or one would mistake another's work for a stranger's. */
  inTurn<T>(work: () => Promise<T>): Promise<T>
}

export function createServices(host: Host, scheduler: Scheduler, poolFor: (notices: Notices) => Pool): Services {
  const notices = new Notices()
  let queue: Promise<unknown> = Promise.resolve()
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(work)
    queue = result.catch(() => {})
    return result
  }
  return { host, notices, questions: new Questions(), popups: new Popups(), scheduler, pool: poolFor(notices), inTurn }
}
