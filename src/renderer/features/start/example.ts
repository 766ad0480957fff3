import { openUntitled } from '../../editor/workbench'

async function exampleText(): Promise<string> {
  return (await import('../../../../resources/examples/hillside.xodr?raw')).default
}

export async function openExample(): Promise<void> {
  await openUntitled('hillside.xodr', await exampleText())
}
