import { afterEach, expect, test, vi } from 'vitest'
import { Scheduler } from '../../src/renderer/editor/scheduler'

afterEach(() => void vi.useRealTimers())

test('a task runs once, at its own priority, and not after its signal', async () => {
  const [frames, ran] = [[], []] as [(() => void)[], string[]]
  const scheduler = new Scheduler((run) => frames.push(run))
  const gone = new AbortController()
  const draw = () => ran.push('frame')
  scheduler.schedule('frame', draw)
  scheduler.schedule('frame', draw)
  scheduler.deferred('input', () => ran.push('gone'), gone.signal)()
  scheduler.schedule('input', () => ran.push('input'))
  gone.abort()
  expect(ran).toEqual([])
  await scheduler.turn('input')
  expect([ran, frames.length]).toEqual([['input'], 1])
  frames[0]()
  await scheduler.turn('idle')
  expect(ran).toEqual(['input', 'frame'])
})

test('idle work waits for a pause, but follows a stream that has none', async () => {
  vi.useFakeTimers()
  const scheduler = new Scheduler(() => {})
  const task = vi.fn()
  const stream = async (steps: number) => {
    for (let step = 0; step < steps; step++) {
      scheduler.schedule('idle', task)
      await vi.advanceTimersByTimeAsync(16)
    }
  }
  await stream(5)
  expect(task).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(50)
  expect(task).toHaveBeenCalledTimes(1)
  await stream(64)
  expect(task).toHaveBeenCalledTimes(1 + 8)
})
