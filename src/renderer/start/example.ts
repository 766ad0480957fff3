import { openUntitled } from '../store/files'

export async function openExample(): Promise<void> {
  const { default: text } = await import('../../../resources/examples/hillside.xodr?raw')
  await openUntitled('hillside.xodr', text)
}
