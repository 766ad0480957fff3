import { parentPort } from 'node:worker_threads'
import { runJobs, type Job } from '../../shared/engine/job'

parentPort!.on('message', (jobs: Job[]) => parentPort!.postMessage(runJobs(jobs)))
