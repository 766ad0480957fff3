// A GeoTIFF's coordinate system, spelled so that proj4 can read it.

type GeoKeys = Partial<Record<string, unknown>>

const USER_DEFINED = 32767
const [GEOGRAPHIC, TRANSVERSE_MERCATOR, METRE] = [2, 1, 9001]
/** Latitude and longitude on WGS 84, and on the datums within about two metres of it: ETRS89, NAD83, GDA, NZGD, JGD, CGCS, SIRGAS. */
const LIKE_WGS_84 = [4326, 4979, 4258, 4937, 4269, 6318, 4617, 4283, 7844, 4167, 4612, 6668, 4490, 4674]

/** Undefined where the keys name none, or one that is put together in a way that is not read here. */
export function systemOf(keys: GeoKeys): string | undefined {
  const [projected, geographic] = [Number(keys.ProjectedCSTypeGeoKey), Number(keys.GeographicTypeGeoKey)]
  const isLikeWgs84 = LIKE_WGS_84.includes(geographic)
  if (projected > 0 && projected !== USER_DEFINED) return `EPSG:${projected}`
  if (keys.GTModelTypeGeoKey === GEOGRAPHIC && geographic > 0 && geographic !== USER_DEFINED)
    return isLikeWgs84 ? 'EPSG:4326' : `EPSG:${geographic}`
  const wkt = /ESRI PE String = (.*\])/.exec(`${keys.PCSCitationGeoKey} ${keys.GTCitationGeoKey}`)?.[1]
  if (wkt) return wkt
  if (keys.ProjCoordTransGeoKey !== TRANSVERSE_MERCATOR || !isLikeWgs84) return undefined
  if ((keys.ProjLinearUnitsGeoKey ?? METRE) !== METRE) return undefined
  const value = (name: string, otherwise: number = 0): number => Number(keys[`Proj${name}GeoKey`] ?? otherwise)
  const origin = `+lat_0=${value('NatOriginLat')} +lon_0=${value('NatOriginLong')} +k=${value('ScaleAtNatOrigin', 1)}`
  return `+proj=tmerc ${origin} +x_0=${value('FalseEasting')} +y_0=${value('FalseNorthing')} +datum=WGS84`
}
