/** @import { Style } from "./voice.js" */

/** @type {(options: Intl.NumberFormatOptions) => Style} */
const style = (options) => (locale) => new Intl.NumberFormat(locale, options).format;

/** The catalogues' styles of number, beyond the plain one. @type {Record<string, Style>} */
export const NUMBER_STYLES = {
  "::.0": style({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  "::.00": style({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  percent(locale) {
    const whole = style({ style: "percent", roundingMode: "halfEven" })(locale);
    return (chance) => {
      const sign = nearlyCertain(chance);
      return sign + whole(sign ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
    };
  },
};

/** "<" or ">" for a chance that would round to a certainty. @param {number} chance */
export function nearlyCertain(chance) {
  if (chance > 0 && chance < 0.01) return "<";
  return chance > 0.99 && chance < 1 ? ">" : "";
}
