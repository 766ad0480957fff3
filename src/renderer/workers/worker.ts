import { expose, transfer } from 'comlink'
import { buffersOf, runJob, type Job, type JobResult } from '../../shared/engine/job'

expose((jobs: Job[]): JobResult[] => {
  const results = jobs.map(runJob)
  return transfer(results, [...buffersOf(results.map(({ mesh }) => mesh))])
})
