import * as monaco from 'monaco-editor/editor'
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import { isDark } from '../../ui/appearance'
import './monaco-features'
import 'monaco-editor/languages/definitions/xml/register'

export { monaco }
export type CodeEditor = monaco.editor.IStandaloneCodeEditor

// Monaco's default worker needs blob: URLs, which the content security policy forbids.
self.MonacoEnvironment = { getWorker: () => new EditorWorker() }

const TOKENS = {
  dark: {
    tag: '7cb7ff',
    'attribute.name': 'a9b7cc',
    'attribute.value': 'f0c07a',
    delimiter: '8794a8',
    comment: '8fa58c',
    metatag: 'c4a2f0',
  },
  light: {
    tag: '0b57b8',
    'attribute.name': '4a5568',
    'attribute.value': '8f4a00',
    delimiter: '5f6b7d',
    comment: '41703d',
    metatag: '6f3fb5',
  },
}

export function applyTheme(): void {
  const dark = isDark()
  const style = getComputedStyle(document.documentElement)
  // Monaco takes only six-digit colours, and the build shortens those of the style sheet.
  const colour = (name: string): string =>
    style
      .getPropertyValue(name)
      .trim()
      .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3')
  const rules = Object.entries(TOKENS[dark ? 'dark' : 'light']).map(([token, foreground]) => ({
    token: `${token}.xml`,
    foreground,
  }))
  const colors = {
    'editor.background': colour('--bg'),
    'editor.foreground': colour('--text'),
    'editorLineNumber.foreground': colour('--muted'),
    'editorWidget.background': colour('--raised'),
    'menu.background': colour('--raised'),
    'menu.foreground': colour('--text'),
    'menu.border': colour('--border'),
    'menu.separatorBackground': colour('--border'),
    'input.background': colour('--bg'),
    'editorError.foreground': colour('--error'),
    'editorWarning.foreground': colour('--warning'),
    'editorInlayHint.foreground': colour('--muted'),
    'editorInlayHint.background': colour('--border') + '99',
    'editorIndentGuide.background1': colour('--border'),
  }
  monaco.editor.defineTheme('lanewright', { base: dark ? 'vs-dark' : 'vs', inherit: true, rules, colors })
  monaco.editor.setTheme('lanewright')
}

// A font that came later would have the whole page laid out again. One that fails to come has its fallback.
await Promise.allSettled(['"JetBrains Mono Variable"', 'codicon'].map((font) => document.fonts.load(`12px ${font}`)))
