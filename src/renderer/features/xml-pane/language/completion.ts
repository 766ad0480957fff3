import { completionsAt, type Completion } from '../../../../shared/language/complete'
import { monaco } from '../monaco'
import type { Pane } from '../pane'
import { DROP_DOUBLED } from './closing'
import { plain } from './markdown'

const { CompletionItemKind: Kind, CompletionItemInsertTextRule: Rule, CompletionItemTag: Tag } = monaco.languages
const KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  element: Kind.Struct,
  attribute: Kind.Field,
  value: Kind.EnumMember,
  id: Kind.Reference,
}
const SUGGEST = { id: 'editor.action.triggerSuggest', title: 'Suggest' }

export function offerCompletions(pane: Pane): void {
  const { editor } = pane
  pane.own(
    monaco.languages.registerCompletionItemProvider('xml', {
      triggerCharacters: ['<', '/', ' ', '"', "'"],
      async provideCompletionItems(_, position, { triggerCharacter }) {
        const { summaries } = editor.analysis
        const [doc, cursor] = [pane.doc, pane.fromPosition(position)]
        // The key's mesh and findings go first, and the list is laid out in a third task.
        await editor.scheduler.turn('input')
        const found = completionsAt(doc, cursor, summaries, !!triggerCharacter)
        const range = found && pane.toMonaco(found.range)
        const suggestions = found?.items.map(
          ({ kind, label, detail, help, insert, deprecated, continues }, i): monaco.languages.CompletionItem => ({
            label: { label, description: detail ?? help },
            kind: KINDS[kind],
            documentation: help && { value: plain(help) },
            insertText: insert,
            insertTextRules: kind === 'element' || kind === 'attribute' ? Rule.InsertAsSnippet : Rule.None,
            range: range!,
            sortText: String(i).padStart(7, '0'),
            tags: deprecated ? [Tag.Deprecated] : [],
            command: continues ? SUGGEST : kind === 'element' ? DROP_DOUBLED : undefined,
          }),
        )
        if (suggestions?.length) await editor.scheduler.turn('input')
        return { suggestions: suggestions ?? [], incomplete: found?.partial }
      },
    }),
  )
}
