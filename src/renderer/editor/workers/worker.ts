import { expose } from 'comlink'
import { runJobs } from '../../../shared/engine/job'

expose(runJobs)
