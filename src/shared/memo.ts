/** Its constructor hands back the object that it is given, so a subclass adds its private fields to that. */
const Given = function (key: object): object {
  return key
} as unknown as new (key: object) => object

/**
 * `compute`, worked out once for each object, and kept in a private field of it, which no copy, comparison or freeze
 * sees. A WeakMap would do, but its entries outlive quick garbage collections, and keep whole trees alive with them.
 */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  class Memo extends Given {
    readonly #value: Value

    constructor(key: Key, value: Value) {
      super(key)
      this.#value = value
    }

    static of(key: Key): Value {
      return (#value in key ? key : new Memo(key, compute(key))).#value
    }
  }
  return Memo.of
}
