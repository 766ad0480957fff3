// This window's recovery copy, which exists for as long as there is unsaved work.
import { CopyWriter } from '../../shared/document/recovery'
import { COPY_ABANDONED_MS } from '../../shared/host/common'
import { host } from '../host'
import { newId } from '../host/place'
import { isUnsaved, useEditor, type OpenFile } from './editor'
import { notify } from '../ui/notices'
import { unhurried } from '../controls/hooks'

/** Edits are gathered for this long, which is about the most that a crash can cost. */
const GATHER_MS = 500
/** After so long without an edit, the next is not about to come. */
const PAUSE_MS = 200
/** How long a window has to say that it is there, where there are no locks. */
const ROLL_CALL_MS = 1000
const NOT_KEPT =
  'No recovery copy can be kept, so new edits are in this window only. Use Save or Save As before you leave it.'
const LOCK = 'lanewright-copy-'

const id = newId()
const writer = new CopyWriter(host.copies, id, betweenEdits)
let queue = Promise.resolve(true)
let timer: ReturnType<typeof setTimeout> | undefined
let editedAt = 0
/** The file that the parts in the store were written for. */
let copied: OpenFile | undefined
let failing = false
let closing = false

export function keepCopy(): void {
  // The browser lets go of a lock when its page ends, however that happens. A site without TLS has no locks.
  void navigator.locks?.request(LOCK + id, () => new Promise(() => {}))
  if (!navigator.locks) answerRollCalls()
  useEditor.subscribe((state, before) => {
    if (state.doc === before.doc && state.file === before.file) return
    editedAt = Date.now()
    // After a save, the window may close at once.
    if (state.file !== before.file) void updateCopy()
    else updateSoon()
  })
  setInterval(updateSoon, COPY_ABANDONED_MS / 4)
}

/** Whether a window of this browser and address is still writing the copy. */
export async function isInUse(copyId: string): Promise<boolean> {
  if (!navigator.locks) return callRoll(copyId)
  const { held = [] } = await navigator.locks.query()
  return held.some(({ name }) => name === LOCK + copyId)
}

function answerRollCalls(): void {
  const channel = new BroadcastChannel(LOCK + id)
  channel.addEventListener('message', ({ data }) => data === 'call' && channel.postMessage('here'))
}

function callRoll(copyId: string): Promise<boolean> {
  const channel = new BroadcastChannel(LOCK + copyId)
  return new Promise<boolean>((resolve) => {
    channel.addEventListener('message', ({ data }) => data === 'here' && resolve(true))
    channel.postMessage('call')
    setTimeout(resolve, ROLL_CALL_MS, false)
  }).finally(() => channel.close())
}

/** A city's first copy takes seconds. While edits keep coming, it takes one step after each, and is not in their way. */
async function betweenEdits(): Promise<void> {
  const untilPause = Math.min(PAUSE_MS, editedAt + PAUSE_MS - Date.now())
  if (untilPause <= 0) return
  let stop!: () => void
  await new Promise<void>((resolve) => {
    const timeout = setTimeout(resolve, untilPause)
    stop = useEditor.subscribe(() => {
      clearTimeout(timeout)
      unhurried(resolve)
    })
  })
  stop()
}

function updateSoon(): void {
  timer ??= setTimeout(() => {
    void queue.then(() => {
      timer = undefined
      return updateCopy()
    })
  }, GATHER_MS)
}

/** Resolves to whether the copy is now up to date. */
export function updateCopy(): Promise<boolean> {
  return (queue = queue.then(async () => {
    try {
      await writeOrRemove()
      failing = false
    } catch (error) {
      if (!failing) notify(`${NOT_KEPT} ${(error as Error).message}`, 'error')
      failing = true
    }
    return !failing
  }))
}

/** For a window that closes with the user's consent. */
export async function dropCopy(): Promise<void> {
  closing = true
  await updateCopy()
}

async function writeOrRemove(): Promise<void> {
  const state = useEditor.getState()
  if (state.file && isUnsaved(state) && !closing) {
    const { name, ref, map, disk } = state.file
    // With no stamp, a change on disk that the user has not taken in is still known as one after a restore.
    const origin = ref && disk === 'changed' ? { ...ref, stamp: undefined } : ref
    copied = state.file
    await writer.write({ name, ref: origin, time: editedAt, encoding: map.encoding, doc: state.doc })
  } else if (copied && copied === state.file && !closing) {
    // The edits were taken back, and others will most likely follow.
    await writer.withdraw()
  } else if (copied) {
    await writer.remove()
    copied = undefined
  }
}
