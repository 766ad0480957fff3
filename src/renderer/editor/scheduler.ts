// When work that need not be done at once gets its turn. Nothing that guards data, such as the unsaved flag or the
// recovery copy, goes through here.

/**
 * - `input`: as soon as the event in hand is dealt with, and any others that are waiting.
 * - `frame`: just before the page is next painted.
 * - `idle`: in the next pause of the user's, so that lists and panels are not in the way of a key or a drag.
 */
export type Priority = 'input' | 'frame' | 'idle'

/** A pause is shorter than the time between two keys. A drag has none, and panels still follow it several times a second. */
const IDLE_MS = { pause: 40, longestWait: 120 }

export class Scheduler {
  private readonly waiting = { input: new Set<() => void>(), frame: new Set<() => void>(), idle: new Set<() => void>() }
  private idleTimer: ReturnType<typeof setTimeout> | undefined
  private idleDue = 0

  constructor(private readonly requestFrame: (run: () => void) => void) {}

  /** A task that is waiting already runs only once. Those of one priority run in the order first asked for. */
  schedule(priority: Priority, task: () => void): void {
    const tasks = this.waiting[priority]
    const first = !tasks.size
    tasks.add(task)
    const run = (): void => this.run(tasks)
    if (priority === 'idle') {
      if (first) this.idleDue = performance.now() + IDLE_MS.longestWait
      clearTimeout(this.idleTimer)
      this.idleTimer = setTimeout(run, Math.min(IDLE_MS.pause, Math.max(0, this.idleDue - performance.now())))
    } else if (first && priority === 'frame') this.requestFrame(run)
    else if (first) inNextTask(run)
  }

  /** Gives a function that schedules `task`, which no longer runs once `signal` is aborted. */
  deferred(priority: Priority, task: () => void, signal: AbortSignal): () => void {
    const guarded = (): void => void (signal.aborted || task())
    return () => this.schedule(priority, guarded)
  }

  turn(priority: Priority): Promise<void> {
    return new Promise((resolve) => this.schedule(priority, resolve))
  }

  private run(tasks: Set<() => void>): void {
    // Each is a microtask of its own, so that one that throws is reported and stops no other.
    for (const task of tasks) queueMicrotask(task)
    tasks.clear()
  }
}

/** A timer would wait a second in a hidden tab. */
function inNextTask(run: () => void): void {
  const { port1, port2 } = new MessageChannel()
  port2.addEventListener('message', () => (port2.close(), run()))
  port2.start()
  port1.postMessage(null)
}
