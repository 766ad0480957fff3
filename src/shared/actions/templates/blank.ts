import { parseDocument, type MapDocument } from '../../document/document'
import { writable } from '../../xml/escape'
import { element } from '../../xml/node'
import { writeElement } from '../../xml/write'

/** A map with a header and nothing else. `revision` is the `revMinor`. */
export function blankMap(name: string, revision: number): MapDocument {
  const header = element('header', { revMajor: 1, revMinor: revision, name: writable(name) })
  const root = writeElement(
    element('OpenDRIVE', {}, [header]),
    { newline: '\n', indent: '  ', spaceBeforeSlash: false },
    '',
  )
  return parseDocument(`<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`)
}
