// Writes the pages of the manual that are made from the code.
import { writeFile } from 'node:fs/promises'
import { actionsPage } from './actions-page'
import { rulesPage } from './rules-page'

await writeFile(new URL('../docs/rules.md', import.meta.url), await rulesPage())
await writeFile(new URL('../docs/actions.md', import.meta.url), actionsPage())
