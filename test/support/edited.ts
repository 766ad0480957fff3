import { diffLines } from 'diff'
import { applyActions } from '../../src/shared/actions/apply'
import { Edit } from '../../src/shared/actions/edit'
import { parseDocument, textOf } from '../../src/shared/document/document'

/** A map's text after these actions. */
export const edited = (text: string, ...calls: object[]) => textOf(applyActions(parseDocument(text), calls))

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
