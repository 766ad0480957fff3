import { diffLines } from 'diff'
import { applyActions, readCall } from '../../src/shared/actions/apply'
import { Edit } from '../../src/shared/actions/edit'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { orReason } from '../../src/shared/refusal'

/** A map's text after these actions. */
export const edited = (text: string, ...calls: object[]) => textOf(applyActions(parseDocument(text), calls))

/** The map after these actions, or undefined if the map does not allow them. A wrong name or parameter throws. */
export function unlessRefused(doc: MapDocument, ...calls: object[]) {
  for (const call of calls) readCall(call)
  const result = orReason(() => applyActions(doc, calls))
  return typeof result === 'string' ? undefined : result
}

export const roadIn = (text: string, id: string) => new Edit(parseDocument(text)).road(id)

/** The lines that differ, without their indentation: "- old", "+ new". */
export function changedLines(before: string, after: string) {
  return diffLines(before, after)
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value
        .trimEnd()
        .split('\n')
        .map((line) => `${added ? '+' : '-'} ${line.trim()}`),
    )
}
