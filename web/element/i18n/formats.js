/** @typedef {(locale: string) => (value: any) => string} Format */

/** @type {(options?: Intl.NumberFormatOptions) => Format} */
const number = (options) => (locale) => new Intl.NumberFormat(locale, options).format;

/** @type {(options: Intl.DateTimeFormatOptions) => Format} */
const date = (options) => (locale) => {
  const { format } = new Intl.DateTimeFormat(locale, options);
  // A file that was edited by hand may hold a time that no calendar has.
  return (time) => (Number.isNaN(+new Date(time)) ? "" : format(time));
};

/** The ways to write a value: the catalogues' styles, and those of dates. @type {Record<string, Format>} */
export const FORMATS = {
  number: number(),
  "::.0": number({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  "::.00": number({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  percent(locale) {
    const whole = number({ style: "percent", roundingMode: "halfEven" })(locale);
    return (chance) => {
      const sign = nearlyCertain(chance);
      return sign + whole(sign ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
    };
  },
  tenths: number({ style: "percent", minimumFractionDigits: 1 }),
  plural(locale) {
    const rules = new Intl.PluralRules(locale);
    return (count) => rules.select(count);
  },
  day: date({ dateStyle: "medium" }),
  fullDay: date({ weekday: "long", month: "long", day: "numeric" }),
  month: date({ month: "long", year: "numeric" }),
  weekday: date({ weekday: "short" }),
  moment: date({ dateStyle: "medium", timeStyle: "short" }),
};

/** "<" or ">" for a chance that would round to a certainty. @param {number} chance */
export function nearlyCertain(chance) {
  if (chance > 0 && chance < 0.01) return "<";
  return chance > 0.99 && chance < 1 ? ">" : "";
}

/** Cut to tenths, not rounded, so that it agrees with the clock's whole seconds. @param {number} ms */
export const toSeconds = (ms) => Math.floor(ms / 100) / 10;
