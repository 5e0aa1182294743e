import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask } from "../bridge/ask.js";
import { toSeconds } from "../i18n/formats.js";
import { sentence } from "../i18n/words.js";
import { Button, Dropdown } from "../ui/controls.jsx";
import { shareResult, titleOf } from "../ui/share.js";
import { useTranslator } from "../ui/translate.js";
import { useLoaded } from "./tasks.jsx";

/**
 * @import { ListedGame } from "../bridge/bridge.js"
 * @import { TabProps } from "./games.jsx"
 */

const ROWS_AT_ONCE = 30;
const ENDINGS = /** @type {const} */ (["all", "won", "lost", "best"]);

/** The finished games, latest first. @param {TabProps} props */
export function History(props) {
  const { say, sayAll } = useTranslator();
  const { page, ledger, tasks, edition, refresh } = props;
  const [wanted, want] = useState({ level: "", shown: "all", count: ROWS_AT_ONCE });
  const found = useLoaded(tasks, () => listed(ledger, wanted), [wanted, edition]);
  const filter = (/** @type {object} */ change) =>
    want({ ...wanted, ...change, count: ROWS_AT_ONCE });

  // After More or Delete, the focus goes to the row that has come into that place.
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const focusAt = useRef(-1);
  useLayoutEffect(() => {
    const rows = [...(found && list.current ? list.current.children : [])];
    rows[Math.min(focusAt.current, rows.length - 1)]?.querySelector("button")?.focus();
    focusAt.current = -1;
  }, [found]);

  if (!found) return null;
  const { games, total, missing, levels } = found;
  if (!levels.length && !missing) return say("history.none");

  function showMore() {
    focusAt.current = games.length;
    want({ ...wanted, count: games.length + ROWS_AT_ONCE });
  }

  /** @param {number} at */
  async function remove(at) {
    if (!(await page.dialogs.confirm("delete"))) return;
    await tasks.attempt(async () => {
      await ledger.add(await ask("ledger.delete", { row: games[at].row }));
      focusAt.current = at;
      refresh();
    });
  }

  return (
    <>
      <div class="filters">
        <LevelFilter levels={levels} chosen={wanted.level} choose={(level) => filter({ level })} />
        <Dropdown
          name="ending"
          aria-label={say("history.ending")}
          value={wanted.shown}
          choose={(shown) => filter({ shown })}
        >
          {ENDINGS.map((it) => (
            <option key={it} value={it}>
              {say(`history.show.${it}`)}
            </option>
          ))}
        </Dropdown>
      </div>
      <small role="status">
        {missing
          ? sayAll([...missing.words, ...sentence("history.incomplete")])
          : say("history.count", { games: total })}
      </small>
      <ul class="games" ref={list}>
        {games.map((game, at) => (
          <Row key={game.id} {...props} game={game} remove={() => remove(at)} />
        ))}
      </ul>
      {found.hasMore && <Button action="more-games" label="history.more" run={showMore} />}
    </>
  );
}

/**
 * The latest games that pass a filter.
 * @param {import("../ledger/ledger.js").Ledger} ledger
 * @param {{level: string, shown: string, count: number}} wanted
 */
async function listed(ledger, { level, shown, count }) {
  const found = await ledger.ask("history.find", { level: level || null, shown });
  const { rows, missing } = await ledger.latest(found, count);
  const { games } = await ask("history.games", { summary: ledger.overview.summary, rows });
  const hasMore = games.length === count && count < found.games;
  return { games, missing, hasMore, total: found.games, levels: found.levels };
}

/** @param {TabProps & {game: ListedGame, remove: () => unknown}} props */
function Row({ ledger, tasks, game, remove }) {
  const translator = useTranslator();
  const { say, format } = translator;
  const { won, isBest, ms, loss, wonAfterUndo, level, style, ended, day } = game;
  const title = titleOf(translator, level, day, style === "repeat");
  const ending = won
    ? say("history.won", { seconds: toSeconds(ms), best: isBest ? "yes" : "no" })
    : say("history.lost", { loss: loss ?? "unknown", undone: wonAfterUndo ? "yes" : "no" });
  // The title of a repeat says so itself.
  const kind =
    day && style === "repeat" ? title : categoryName(translator, title, style, Boolean(day));

  const replay = async () => ask("history.replay", { record: await ledger.record(game.id) });
  async function share() {
    const record = await ledger.record(game.id);
    return shareResult(translator, await ask("history.share", { record, title }));
  }
  return (
    <li>
      <Button action="replay-game" look="quiet" run={() => tasks.visit(replay())}>
        <strong data-won={won ? "" : undefined}>{ending}</strong>
        <small>{`${kind} · ${format("moment", ended)}`}</small>
      </Button>
      <Button
        action="share-game"
        label="result.pass-on"
        icon="share"
        look="bare quiet"
        run={() => tasks.attempt(share)}
      />
      <Button
        action="delete-game"
        label="history.delete"
        icon="bin"
        look="bare quiet"
        run={remove}
      />
    </li>
  );
}

/**
 * A level with the way in which it was played. Every daily is a known board, so that goes unsaid.
 * @type {(translator: import("../i18n/translator.js").Translator, level: string, style: ListedGame["style"], isDaily: boolean) => string}
 */
export function categoryName({ say }, level, style, isDaily) {
  const kind = isDaily && style === "known" ? "plain" : style.replace("-", "");
  return say("statistics.kind", { level, kind });
}

/** A choice among the levels that have been played. @param {{levels: string[], chosen: string, choose: (level: string) => void}} props */
export function LevelFilter({ levels, chosen, choose }) {
  const { say, levelName } = useTranslator();
  return (
    <Dropdown name="played-level" aria-label={say("bar.level")} value={chosen} choose={choose}>
      <option value="">{say("history.every-level")}</option>
      {levels.map((level) => (
        <option key={level} value={level}>
          {levelName(level)}
        </option>
      ))}
    </Dropdown>
  );
}
