import { html } from "../ui/dom.js";

const PIECES = 44;
const COLOURS = ["#ffc857", "#ff6b74", "#4fcf82", "#6c7dff", "#4fd1d9"];
const FLIGHT_MS = 1300;

/** A burst over the board that is gone in a second. @param {HTMLElement} tray */
export function throwConfetti(tray) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const sky = tray.appendChild(html("div", { class: "confetti" }));
  const { width, height } = tray.getBoundingClientRect();
  const flights = Array.from({ length: PIECES }, (_, number) => {
    const piece = sky.appendChild(html("i"));
    const [across, up] = [(Math.random() - 0.5) * width, (0.45 + Math.random() * 0.5) * height];
    piece.style.background = COLOURS[number % COLOURS.length];
    const flight = [
      { translate: "0 0", rotate: "0deg", easing: "cubic-bezier(.2,.8,.5,1)" },
      { translate: `${0.8 * across}px ${-up}px`, opacity: 1, offset: 0.4, easing: "ease-in" },
      { translate: `${across}px ${-0.2 * up}px`, rotate: `${across * 4}deg`, opacity: 0 },
    ];
    return piece.animate(flight, {
      duration: FLIGHT_MS * (0.7 + Math.random() * 0.3),
      fill: "both",
    });
  });
  Promise.allSettled(flights.map((flight) => flight.finished)).then(() => sky.remove());
}
