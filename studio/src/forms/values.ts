// How values are written in attributes. Ids ignore ASCII letter case.

export const fold = (id: string): string => id.trim().replace(/[A-Z]/g, letter => letter.toLowerCase());
export const isId = (one: string | undefined, other: string | undefined): boolean => one !== undefined && other !== undefined && fold(one) === fold(other);
export const listOf = (value: string | undefined): string[] => value?.split(/[\s,]+/).filter(Boolean) ?? [];

/** `fire_bolt`, for `Fire bolt!`. It is empty if the name has no letter or digit. */
export const idFrom = (name: string): string =>
  fold(name).replace(/['’]/g, '').replace(/[^\p{L}\p{M}\p{N}]+/gu, '_').replace(/^_|_$/g, '').replace(/^(?=\d)/, '_');

/** `stem`, or else `stem_2`, `stem_3` and so on. */
export function unused(stem: string, isTaken: (name: string) => boolean, separator = '_'): string {
  let name = stem;
  for (let count = 2; isTaken(name); count++) name = stem + separator + count;
  return name;
}

/** Whether an id is still the one that this name gave. */
export const comesFrom = (id: string, name: string): boolean =>
  [id, id.replace(/_\d+$/, '')].some(stem => fold(stem).replaceAll('_', '') === idFrom(name).replaceAll('_', ''));

/** Whether every word of a search is somewhere in those texts. */
export function matches(search: string, ...texts: (string | undefined)[]): boolean {
  const whole = texts.join(' ').toLowerCase();
  return search.toLowerCase().split(/\s+/).every(word => whole.includes(word));
}
