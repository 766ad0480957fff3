import type { FileLevelRule } from './rule'

export const fileStorage: FileLevelRule = {
  name: 'file-storage',
  title: 'Compressed, or in UTF-16',
  help: 'Some readers take only plain text in UTF-8. No edit of the text changes how it is stored, but converting the map for such a target does.',
  severity: 'error',
  asam: [],
  onlyForTargets: true,
  check(doc, _revision, storage) {
    const place = { key: doc.blocks[0]!.key, path: '', offset: 0 }
    const problem = (variant: string, fact: string) => ({
      variant,
      place,
      message: `It is ${fact}. Converting the map for this target writes it plainly.`,
    })
    return [
      ...(storage?.gzip ? [problem('gzip', 'compressed with gzip')] : []),
      ...(storage?.utf16 ? [problem('utf-16', 'encoded in UTF-16')] : []),
    ]
  },
}
