// The projections to offer for a place.

/** True to scale at the place, which gets these coordinates. */
export function centredAt(longitude: number, latitude: number, { x, y } = { x: 0, y: 0 }): string {
  const [lat, lon] = [latitude, longitude].map((degrees) => Number(degrees.toFixed(8)))
  return `+proj=tmerc +lat_0=${lat} +lon_0=${lon} +k=1 +x_0=${x} +y_0=${y} +datum=WGS84 +units=m +no_defs`
}

export function utmAt(longitude: number, latitude: number): string {
  const zone = (Math.floor((longitude + 180) / 6) % 60) + 1
  return `+proj=utm +zone=${zone}${latitude < 0 ? ' +south' : ''} +datum=WGS84 +units=m +no_defs`
}
