import { check, openMap } from '../../src/shared'
import { provideProjections } from '../../src/shared/export/projections'
import { projection } from '../../src/shared/export/geo-reference'
import { swap, tag } from '../support/tiny-map'

provideProjections(projection)

export const UTM = '+proj=utm +zone=32 +datum=WGS84'
export const LOCAL = '+proj=tmerc +lat_0=47.84 +lon_0=11.5 +datum=WGS84'

/** The map with this projection, and these attributes and children in its header. */
export const placed = (text: string, definition?: string, attributes = {}, ...inside: string[]) =>
  swap(
    text,
    /<header[^>]*\/>/,
    tag(
      'header',
      { revMajor: 1, revMinor: 7, name: 'Placed', ...attributes },
      definition && tag('geoReference', {}, definition),
      ...inside,
    ),
  )

export const faults = async (text: string) =>
  (await check(openMap(text))).flatMap(({ severity, message }) => (severity === 'info' ? [] : message))
