// Minutes of typing in the city of 10,000 roads, straight after opening it: long enough to meet full garbage collections.
import { chromiumPath } from '../test/support/chromium'
import { onPath } from '../test/support/needs'
import { city } from './support/city'
import { type Row } from './support/measure'
import { inWindow, open, spread, typeDigits } from './support/window'

export default async function run(): Promise<Row[]> {
  if (!chromiumPath || !onPath('netconvert'))
    return [{ measure: 'Minutes of typing', value: 'skipped: needs Chromium and SUMO', baseline: '' }]
  const map = city(10_000)
  const keys = await inWindow((page) => open(page, map).then(() => typeDigits(page, map, 1200)))
  return [
    { measure: '1,200 keys to mesh and findings, 95th percentile', value: spread(keys), baseline: 'at most 16 ms' },
    { measure: '1,200 keys: longest main-thread task', value: keys.longestTask, baseline: 'at most 50 ms' },
  ]
}
