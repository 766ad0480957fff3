import { parentPort } from 'node:worker_threads'
import { buffersOf } from '../../shared/engine/handover'
import { runJobs, type Job } from '../../shared/engine/job'

parentPort!.on('message', (jobs: Job[]) => {
  const results = runJobs(jobs)
  parentPort!.postMessage(results, buffersOf(results))
})
