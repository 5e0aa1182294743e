/** For a host that sets some of the colours: they may suit only one of the two themes. */

import { useLayoutEffect } from "preact/hooks";

const GROUNDS = ["--background", "--surface", "--revealed"];
const LEAST_CONTRAST = 4.5;

/**
 * @param {import("preact").RefObject<HTMLElement | null>} game
 * @param {string} theme
 */
export function useLegibleColours(game, theme) {
  useLayoutEffect(() => {
    const check = () => game.current && keepLegible(game.current);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    scheme.addEventListener("change", check);
    check();
    return () => scheme.removeEventListener("change", check);
  }, [theme]);
}

/**
 * Take the other theme's colours, if this one's text cannot be read on the host's and the other's can.
 * @param {HTMLElement} game
 */
function keepLegible(game) {
  const style = getComputedStyle(game);
  const isSet = (/** @type {string} */ name) =>
    style.getPropertyValue(`--minesweeper${name.slice(1)}`);
  if (![...GROUNDS, "--text"].some(isSet)) return;
  delete game.dataset.scheme;
  const usual = contrastIn(game);
  if (usual >= LEAST_CONTRAST) return;
  game.dataset.scheme = getComputedStyle(game).colorScheme === "dark" ? "light" : "dark";
  if (contrastIn(game) <= usual) delete game.dataset.scheme;
}

/** The lowest contrast between the text and any opaque background. @param {HTMLElement} game */
function contrastIn(game) {
  const probe = game.appendChild(document.createElement("i"));
  const [text, ...grounds] = ["--text", ...GROUNDS].map((name) => {
    probe.style.color = `var(${name})`;
    return luminanceOf(getComputedStyle(probe).color);
  });
  probe.remove();
  const ratios = grounds.map((ground) => Math.max(text / ground, ground / text));
  return Math.min(...ratios.filter(Number.isFinite));
}

/**
 * WCAG's luminance plus the 0.05 of its contrast ratio. A canvas parses any colour syntax.
 * @param {string} colour
 */
function luminanceOf(colour) {
  const paint = document.createElement("canvas").getContext("2d");
  if (!paint) return Number.NaN;
  paint.fillStyle = colour;
  paint.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = paint.getImageData(0, 0, 1, 1).data;
  const [r, g, b] = [red, green, blue].map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return alpha < 128 ? Number.NaN : 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
}
