import { expose, transfer } from 'comlink'
import { buffersOf } from '../../shared/engine/handover'
import { runJobs, type Job, type JobResult } from '../../shared/engine/job'

expose((jobs: Job[]): JobResult[] => {
  const results = runJobs(jobs)
  return transfer(results, buffersOf(results))
})
