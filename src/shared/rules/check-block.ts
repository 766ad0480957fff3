import type { Finding } from '../finding'
import type { Parsed } from '../xml/parse'

export interface CheckOptions {
  /** Judge the map as this revision instead of its own. */
  revision?: number
}

/** The findings that need no other block. */
export function checkBlock(key: number, { fault }: Parsed, _revision: number, _options: CheckOptions): Finding[] {
  if (!fault) return []
  const place = { key, path: '', offset: fault.offset }
  return [
    {
      rule: 'xml-syntax',
      asam: ['xml.valid_xml_document'],
      severity: 'error',
      message: fault.message,
      place,
      points: [],
      roads: [],
      junction: null,
      fixes: [],
    },
  ]
}
