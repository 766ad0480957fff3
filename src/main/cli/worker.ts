import { parentPort } from 'node:worker_threads'
import { buffersOf, runJob, type Job } from '../../shared/engine/job'

parentPort!.on('message', (jobs: Job[]) => {
  const results = jobs.map(runJob)
  parentPort!.postMessage(results, [...buffersOf(results.map(({ mesh }) => mesh))])
})
