import type { Importer } from './importer'

const IMPORTERS: readonly Importer[] = [
  {
    label: 'OpenStreetMap',
    extensions: ['osm', 'osm.pbf', 'pbf'],
    read: async (bytes) => (await import('./osm/read')).readOsm(bytes),
  },
  { label: 'GPX', extensions: ['gpx'], read: async (bytes) => (await import('./tracks/gpx-kml')).readGpx(bytes) },
  {
    label: 'KML',
    extensions: ['kml', 'kmz'],
    read: async (bytes) => (await import('./tracks/gpx-kml')).readKml(bytes),
  },
  {
    label: 'GeoJSON',
    extensions: ['geojson'],
    read: async (bytes) => (await import('./tracks/geojson')).readGeoJson(bytes),
  },
  { label: 'CSV', extensions: ['csv', 'tsv'], read: async (bytes) => (await import('./tracks/csv')).readCsv(bytes) },
]

export const IMPORT_EXTENSIONS = IMPORTERS.flatMap(({ extensions }) => extensions)

/** Any of them may be gzipped. */
export function importerOf(fileName: string): Importer | undefined {
  const name = fileName.toLowerCase().replace(/\.gz$/, '')
  return IMPORTERS.find(({ extensions }) => extensions.some((extension) => name.endsWith(`.${extension}`)))
}

/** A file's name without its folder and its extensions. */
export function stemOf(fileName: string): string {
  return fileName.replace(/^.*[\\/]/, '').replace(/(\.osm)?\.\w+(\.gz)?$/i, '')
}
