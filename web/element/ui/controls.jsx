import { useLayoutEffect, useRef } from "preact/hooks";
import { ICONS } from "./icons.js";
import { useTranslator } from "./translate.js";

/**
 * @import { ComponentChildren, JSX } from "preact"
 * @import { MessageId } from "../i18n/words.js"
 * @import { IconName } from "./icons.js"
 */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      {Object.entries(ICONS[name]).map(([paint, d]) => (
        <path key={paint} class={paint} d={d} />
      ))}
    </svg>
  );
}

/**
 * @typedef {object} ButtonProps
 * @property {string} action its name in `data-action`
 * @property {() => unknown} run
 * @property {MessageId} [label]
 * @property {IconName} [icon]
 * @property {string} [look] classes; with "bare" among them, the icon stands for the label
 * @property {boolean} [enabled] unlike `disabled`, this leaves the focus on a button that its own press has switched off
 * @property {boolean} [on] for one that switches something
 */

/** @param {ButtonProps & Omit<JSX.ButtonHTMLAttributes, "label">} props */
export function Button({ action, run, label, icon, look = "", enabled = true, on, ...rest }) {
  const { say } = useTranslator();
  const [text, isBare] = [label && say(label), look.includes("bare")];
  return (
    <button
      type="button"
      class={look}
      part="button"
      data-action={action}
      aria-label={isBare ? text : undefined}
      title={isBare ? text : undefined}
      aria-disabled={enabled ? undefined : true}
      aria-pressed={on}
      onClick={() => enabled && run()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {text && !isBare && <span>{text}</span>}
      {rest.children}
    </button>
  );
}

/** @param {{name: string, label: MessageId, on: boolean, onChange: (on: boolean) => unknown}} props */
export function Switch({ name, label, on, onChange }) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        role="switch"
        name={name}
        checked={on}
        aria-checked={on}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>{useTranslator().say(label)}</span>
    </label>
  );
}

/** @param {{choose: (value: string) => unknown, children: ComponentChildren} & JSX.SelectHTMLAttributes} props */
export function Dropdown({ choose, value, ...rest }) {
  const select = useRef(/** @type {HTMLSelectElement | null} */ (null));
  const latest = useRef(value);
  latest.current = value;
  // Only on a change: Preact would write it at every draw, also while the player is choosing.
  useLayoutEffect(() => void Object.assign(select.current ?? {}, { value }), [value]);

  /** @param {{currentTarget: HTMLSelectElement}} event */
  async function onChange({ currentTarget }) {
    await choose(currentTarget.value);
    currentTarget.value = String(latest.current);
  }
  return (
    <span class="dropdown">
      <select {...rest} ref={select} onChange={onChange} />
      <Icon name="down" />
    </span>
  );
}

/** Typing replaces its number, and does not add to it. @param {JSX.InputHTMLAttributes} props */
export function NumberField(props) {
  return (
    <input
      inputMode="numeric"
      autocomplete="off"
      onFocus={({ currentTarget }) => currentTarget.select()}
      {...props}
    />
  );
}

/** A button that asks for files, or for a folder. @param {Omit<ButtonProps, "run"> & {onPick: (files: File[]) => unknown, isForFolder?: boolean}} props */
export function FileButton({ onPick, isForFolder, ...button }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{currentTarget: HTMLInputElement}} event */
  function pick({ currentTarget }) {
    const files = [...(currentTarget.files ?? [])].filter(
      ({ name }) => !isForFolder || name[0] !== ".",
    );
    currentTarget.value = ""; // so that the same file can be picked twice
    if (files.length) onPick(files);
  }
  const kind = isForFolder ? { webkitdirectory: true } : { multiple: true };
  return (
    <>
      <Button {...button} run={() => input.current?.click()} />
      <input type="file" hidden onChange={pick} ref={input} {...kind} />
    </>
  );
}
