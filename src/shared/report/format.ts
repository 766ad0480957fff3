export type ReportFormat = 'html' | 'json'

/** By the extension of a file's name. */
export function reportFormatOf(name: string): ReportFormat | undefined {
  return /\.html?$/i.test(name) ? 'html' : /\.json$/i.test(name) ? 'json' : undefined
}
