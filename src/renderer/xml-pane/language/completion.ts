import { completionsAt, type Completion } from '../../../shared/language/complete'
import { endTagAfter } from '../../../shared/language/spot'
import { useAnalysis } from '../../store/analysis'
import { monaco, type Editor } from '../monaco'
import { fromPosition, toMonaco } from '../ranges'
import { shownDoc } from '../shown'
import { disposing, plain } from './support'

const { CompletionItemKind: Kind, CompletionItemInsertTextRule: Rule, CompletionItemTag: Tag } = monaco.languages
const KINDS: Record<Completion['kind'], monaco.languages.CompletionItemKind> = {
  element: Kind.Struct,
  attribute: Kind.Field,
  value: Kind.EnumMember,
  id: Kind.Reference,
}
const SUGGEST = { id: 'editor.action.triggerSuggest', title: 'Suggest' }

const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve))

export function offerCompletions(): () => void {
  return disposing(
    monaco.languages.registerCompletionItemProvider('xml', {
      triggerCharacters: ['<', '/', ' ', '"', "'"],
      async provideCompletionItems(_, position, { triggerCharacter }) {
        const { summaries } = useAnalysis.getState().engine
        const [doc, cursor] = [shownDoc(), fromPosition(position)]
        // The key's mesh and findings go first, and the list is laid out in a third task.
        await nextTask()
        const found = completionsAt(doc, cursor, summaries, !!triggerCharacter)
        const range = found && toMonaco(found.range)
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
            command: continues ? SUGGEST : undefined,
          }),
        )
        if (suggestions?.length) await nextTask()
        return { suggestions: suggestions ?? [], incomplete: found?.partial }
      },
    }),
  )
}

/** Monaco has this event, which unlike a change of content comes only from the keyboard, but does not declare it. */
type TypingEditor = Editor & { onDidType: monaco.IEvent<string> }

export function closeTags(editor: Editor): () => void {
  return disposing(
    (editor as TypingEditor).onDidType((text) => {
      const [cursor, another] = editor.getSelections()!
      const endTag = text === '>' && !another && endTagAfter(shownDoc(), fromPosition(cursor!.getPosition()))
      if (endTag) editor.executeEdits('keyboard', [{ range: cursor!, text: endTag }], [cursor!])
    }),
  )
}
