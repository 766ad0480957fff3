// Which recovery copies the windows of this browser and address are still writing.

const LOCK = 'lanewright-copy-'
/** How long a window has to say that it is there, where there are no locks. */
const ROLL_CALL_MS = 1000

/** The browser lets go of a lock when its page ends, however that happens. A site without TLS has no locks. */
export function holdCopy(id: string): void {
  if (navigator.locks) return void navigator.locks.request(LOCK + id, () => new Promise(() => {}))
  const channel = new BroadcastChannel(LOCK + id)
  channel.addEventListener('message', ({ data }) => data === 'call' && channel.postMessage('here'))
}

export async function isHeld(id: string): Promise<boolean> {
  if (!navigator.locks) return callRoll(id)
  const { held = [] } = await navigator.locks.query()
  return held.some(({ name }) => name === LOCK + id)
}

function callRoll(id: string): Promise<boolean> {
  const channel = new BroadcastChannel(LOCK + id)
  return new Promise<boolean>((resolve) => {
    channel.addEventListener('message', ({ data }) => data === 'here' && resolve(true))
    channel.postMessage('call')
    setTimeout(resolve, ROLL_CALL_MS, false)
  }).finally(() => channel.close())
}
