/** Charts that say all that they show in words too: a picture is never the only way in. */

import { useTranslator } from "../ui/translate.js";

const PLOT = { width: 300, height: 64, margin: 5 };

/**
 * @param {object} props
 * @param {string} props.title
 * @param {string} [props.summary]
 * @param {import("../bridge/bridge.js").Point[]} props.points oldest first
 * @param {(value: number) => string} props.inWords
 */
export function LineChart({ title, summary, points, inWords }) {
  const { say, format } = useTranslator();
  const { width, height, margin } = PLOT;
  const values = points.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const dots = values.map((value, at) => ({
    cx: margin + ((width - 2 * margin) * at) / (values.length - 1),
    cy: margin + (height - 2 * margin) * (high > low ? (high - value) / (high - low) : 0.5),
  }));
  return (
    <figure class="chart">
      <figcaption>
        <strong>{title}</strong> {summary}
      </figcaption>
      <div class="plot" aria-hidden="true">
        <div class="scale">
          <small>{inWords(high)}</small>
          <small>{inWords(low)}</small>
        </div>
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polyline points={dots.map(({ cx, cy }) => `${cx},${cy}`).join(" ")} />
          {dots.map((dot) => (
            <circle key={dot.cx} {...dot} r={2.5} />
          ))}
        </svg>
        <div class="dates">
          <small>{format("day", points[0].ended)}</small>
          <small>{format("day", points[points.length - 1].ended)}</small>
        </div>
      </div>
      <details>
        <summary>{say("insights.table")}</summary>
        <table aria-label={title}>
          {points.map(({ ended, value }, at) => (
            <tr key={dots[at].cx}>
              <th scope="row">{format("moment", ended)}</th>
              <td>{inWords(value)}</td>
            </tr>
          ))}
        </table>
      </details>
    </figure>
  );
}

/** @param {{title: string, bars: {name: string, amount: number, text: string, action?: import("preact").VNode}[]}} props */
export function BarChart({ title, bars }) {
  const most = Math.max(1, ...bars.map(({ amount }) => amount));
  return (
    <>
      <h3>{title}</h3>
      <ul class="bars">
        {bars.map(({ name, amount, text, action }) => (
          <li key={name}>
            <div>
              <span>{name}</span> <small>{text}</small>
              <progress max={most} value={amount} aria-hidden="true" />
            </div>
            {action}
          </li>
        ))}
      </ul>
    </>
  );
}
