/**
 * The engine's one copy of the text, which it makes for the name of a property. That copy is compared with a literal by
 * its address, knows its hash, and does not keep alive a longer text that it was cut from.
 */
export const interned = (text: string): string => Object.keys({ __proto__: null, [text]: 0 })[0] ?? text;
