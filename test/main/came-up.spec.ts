/** The check that the desktop tests rest on, tried where it can run without Electron. */
import { expectEditorCameUp } from '../support/came-up'
import { expect, test } from '../support/editor'
import { map, road } from '../support/tiny-map'

test('WebGL, Monaco and the workers come up, and a worker that is not served is noticed', async ({
  page,
  context,
  openEditor,
}) => {
  await openEditor(map(road('1')))
  await expectEditorCameUp(page)
  await context.route('**/worker-*.js', (route) => route.fulfill({ body: '!', contentType: 'text/javascript' }))
  page.removeAllListeners('pageerror')
  await expect(expectEditorCameUp(page)).rejects.toThrow('workers sent')
})
