/** `compute`, worked out once for each object. The value is kept for as long as the object is. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>()
  return (key) => {
    let value = values.get(key)
    if (value === undefined && !values.has(key)) values.set(key, (value = compute(key)))
    return value as Value
  }
}
