import { useState } from "preact/hooks";
import { ProofStepsView } from "../../proof-steps/view.jsx";
import { Button, NumberField } from "../../ui/controls.jsx";
import { useTranslator } from "../../ui/translate.js";

/** @typedef {{ctrl: import("./ctrl.js").Ctrl}} Props */

const SIZES = /** @type {const} */ (["columns", "rows", "mines"]);

/** The words come last, so that the controls stay under the hand while those change. @param {Props} props */
export function View({ ctrl }) {
  const { say, sayAll } = useTranslator();
  const { study, steps, isEditing, hasNumbers, page } = ctrl;
  const isPrompted = !study.remark.words.length || (isEditing && !hasNumbers && study.isSound);
  const words = isPrompted
    ? say(isEditing ? "study.how" : "study.your-move")
    : sayAll(study.remark.words);
  return (
    <div class="visit study">
      <div class="tools">
        {page.offers("help") && (
          <>
            <Button
              action="edit"
              label="study.edit"
              on={isEditing}
              run={() => ctrl.toggleEditing()}
            />
            <Button
              action="study-odds"
              label="tool.odds"
              on={ctrl.showsAnswer && !steps}
              run={ctrl.commands.odds.run}
            />
            <Button
              action="show-me"
              label="steps.show"
              on={steps !== null}
              enabled={study.isSound && !(study.odds && !study.explanation)}
              run={() => ctrl.toggleSteps()}
            />
          </>
        )}
        {page.offers("menu") && (
          <Button
            action="share-position"
            label="study.share"
            icon="share"
            look="bare"
            run={() => page.dialogs.show("share")}
          />
        )}
        {page.leave && (
          <Button
            action="leave"
            label="visit.leave"
            icon="close"
            look="bare last"
            run={page.leave}
          />
        )}
      </div>
      {isEditing && !steps && <Editor ctrl={ctrl} />}
      {!steps && <p class={study.isSound ? "line strong" : "line strong fault"}>{words}</p>}
      {!steps && study.odds && hasNumbers && <p class="line">{say("hint.odds-key")}</p>}
      {study.isWithheld && (
        <Button
          action="agree"
          label="study.agree"
          look="primary"
          run={() => ctrl.look({ agreed: true })}
        />
      )}
      {steps && <ProofStepsView ctrl={steps} />}
    </div>
  );
}

/** @param {Props} props */
function Editor({ ctrl }) {
  const { say } = useTranslator();
  // What is being typed stands until Python has answered, which may refuse it or lower the mines.
  const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
  const { rows, mines } = ctrl.study.setting;
  const size = {
    columns: `${rows[0].length}`,
    rows: `${rows.length}`,
    mines: `${mines}`,
    ...typed,
  };

  /** @param {string} name */
  async function resize(name) {
    await ctrl.look({ edit: () => ({ size }) });
    setTyped(({ [name]: _, ...others }) => others);
  }

  /** @param {string} symbol */
  const brush = (symbol) => ({ on: symbol === ctrl.brush, run: () => ctrl.chooseBrush(symbol) });
  return (
    <div class="editor">
      <fieldset class="brushes" aria-label={say("study.symbols")}>
        {[..."012345678"].map((number) => (
          <Button key={number} action={`brush-${number}`} {...brush(number)}>
            {number}
          </Button>
        ))}
        <Button action="brush-flag" label="cell.flag" icon="flag" look="bare" {...brush("F")} />
        <Button action="brush-covered" label="cell.covered" look="bare" {...brush("#")}>
          <span class="tile" />
        </Button>
      </fieldset>
      <div class="tools">
        {SIZES.map((name) => (
          <label key={name}>
            {say(`custom.${name}`)}
            <NumberField
              name={name}
              value={size[name]}
              onInput={({ currentTarget: { value } }) =>
                setTyped((it) => ({ ...it, [name]: value }))
              }
              onChange={() => resize(name)}
            />
          </label>
        ))}
        <Button
          action="undo-edit"
          label="tool.undo"
          icon="undo"
          look="bare quiet"
          {...ctrl.commands.undo}
        />
        <Button
          action="clear"
          label="study.clear"
          look="quiet"
          run={() => ctrl.look({ edit: () => ({ clear: true }) })}
        />
      </div>
    </div>
  );
}
