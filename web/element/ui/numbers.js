import { LANGUAGE } from "./words.js";

/** @type {(options: Intl.NumberFormatOptions) => (value: number) => string} */
const format = (options) => new Intl.NumberFormat(LANGUAGE, options).format;

const wholePercent = format({ style: "percent", roundingMode: "halfEven" });

/** The catalogue's styles of number, beyond the plain one. */
export const NUMBER_STYLES = {
  "::.0": format({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  "::.00": format({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  /** @param {number} chance */
  percent(chance) {
    const sign = nearlyCertain(chance);
    return sign + wholePercent(sign ? Math.min(Math.max(chance, 0.01), 0.99) : chance);
  },
};

/** "<" or ">" for a chance that would round to a certainty. @param {number} chance */
export function nearlyCertain(chance) {
  if (chance > 0 && chance < 0.01) return "<";
  return chance > 0.99 && chance < 1 ? ">" : "";
}
