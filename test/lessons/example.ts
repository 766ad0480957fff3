import { readFileSync } from 'node:fs'

/** The lesson that the manual prints. */
export const EXAMPLE = /````markdown\n(.*?)````/s.exec(readFileSync('docs/teaching.md', 'utf8'))![1]!
