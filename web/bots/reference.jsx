import { useTranslator } from "../element/ui/translate.js";

/** @type {[code: string, meaning: import("../element/i18n/words.js").MessageId][]} */
const ENTRIES = [
  ["return (x, y)", "reference.cell"],
  ["return [(x, y), (x, y)]", "reference.cells"],
  ['return ("flag", (x, y))', "reference.flag"],
  ["position[x, y]", "reference.symbol"],
  ["position.covered", "reference.covered"],
  ["position.neighbours(x, y)", "reference.neighbours"],
  ["position.rows", "reference.rows"],
  ["position.width, position.height, position.mines", "reference.size"],
  ["print(position)", "reference.print"],
  ["from minesweeper import analyse, hint", "reference.import"],
  ["analyse(position).safe, analyse(position).mines", "reference.proven"],
  ["analyse(position).probability(x, y)", "reference.probability"],
  ["return hint(position)", "reference.hint"],
];

export function Reference() {
  const { say } = useTranslator();
  return (
    <details class="card reference" open>
      <summary>{say("reference.title")}</summary>
      <dl>
        {ENTRIES.map(([code, meaning]) => (
          <div key={code}>
            <dt>
              <code lang="en">{code}</code>
            </dt>
            <dd>{say(meaning)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
