import assert from "node:assert/strict";
import { test } from "node:test";
import { Gestures } from "../../web/element/board/gestures.js";

const FINGER = { pointerType: "touch", pointerId: 2 };
const OTHER_FINGER = { pointerType: "touch", pointerId: 3, isPrimary: false };
const RIGHT = { button: 2, buttons: 2 };

/** A step is a wait in milliseconds, or an event's type with what is special about it. */
const CASES = {
  "a click reveals once": [["pointerdown", "pointerup", "click"], ["primary 0"]],
  "a click lands where it is released": [
    ["pointerdown", ["pointermove", { cell: 1, buttons: 1 }], "pointerup", "click"],
    ["primary 1"],
  ],
  "a flag lands where it was aimed": [
    [["pointerdown", RIGHT], ["pointermove", { cell: 1, buttons: 2 }], "pointerup"],
    ["secondary 0"],
  ],
  "a right click, with the menu event first": [
    [["pointerdown", RIGHT], "contextmenu", "pointerup"],
    ["secondary 0"],
  ],
  "a right click, with the menu event last": [
    [["pointerdown", RIGHT], "pointerup", "contextmenu"],
    ["secondary 0"],
  ],
  "left and right together are one move": [
    [
      "pointerdown",
      ["pointermove", { buttons: 3 }],
      "contextmenu",
      ["pointermove", { buttons: 2 }],
      "click",
      "pointerup",
    ],
    ["both 0"],
  ],
  "the middle button": [[["pointerdown", { button: 1, buttons: 4 }], "pointerup"], ["both 0"]],
  "the back button is not ours": [[["pointerdown", { button: 3 }], "pointerup"], []],
  "a release off the board": [["pointerdown", "pointerleave", "pointerup"], []],
  "a slow mouse click is no hold": [["pointerdown", 900, "pointerup", "click"], ["primary 0"]],
  "Ctrl+click with no release, then a click": [
    [["pointerdown", { ctrlKey: true }], "contextmenu", 900, "pointerdown", "pointerup"],
    ["secondary 0", "primary 0"],
  ],
  "a tap that wobbles": [
    [
      ["pointerdown", FINGER],
      499,
      ["pointermove", { ...FINGER, clientX: 9 }],
      ["pointerup", FINGER],
      "click",
    ],
    ["primary 0"],
  ],
  "a touch that the browser does not call a tap": [
    [["pointerdown", FINGER], ["pointerup", FINGER], 900],
    [],
  ],
  "a finger that rests on a gliding board": [
    ["scroll", 16, "scroll", 16, ["pointerdown", FINGER], 900, ["pointerup", FINGER], "click"],
    [],
  ],
  "a second finger off the board": [[["pointerdown", FINGER], "elsewhere", 900], []],
  "a first finger off the board": [[["pointerdown", OTHER_FINGER], 900], []],
  "the 1.5 click, and more with the right button still down": [
    [
      ["pointerdown", RIGHT],
      ["pointermove", { cell: 5, buttons: 3 }],
      ["pointermove", { cell: 5, buttons: 2 }],
      ["pointermove", { cell: 6, buttons: 3 }],
      ["pointermove", { cell: 6, buttons: 2 }],
      "pointerup",
    ],
    ["secondary 0", "both 5", "both 6"],
  ],
  "a hold flags before the release": [[["pointerdown", FINGER], 500], ["secondary 0"]],
  "Android's menu event ends a hold early": [
    [["pointerdown", FINGER], 400, "contextmenu", 900, ["pointerup", FINGER], "click"],
    ["secondary 0"],
  ],
  "a drag": [[["pointerdown", FINGER], ["pointermove", { ...FINGER, clientY: 11 }], 900], []],
  "a touch that the browser takes over": [
    [["pointerdown", FINGER], ["pointercancel", FINGER], 900],
    [],
  ],
  "two fingers": [
    [
      ["pointerdown", FINGER],
      ["pointerdown", OTHER_FINGER],
      900,
      ["pointerup", OTHER_FINGER],
      ["pointerup", FINGER],
    ],
    [],
  ],
  "clicks from a screen reader": [
    ["click", ["click", { cell: 1 }]],
    ["primary 0", "primary 1"],
  ],
  "the menu key": [["contextmenu"], ["secondary 0"]],
};

for (const [name, [steps, expected]] of Object.entries(CASES)) {
  test(name, ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const made = [];
    const gestures = new Gestures({
      cellAt: (event) => event.cell,
      isCovered: (cell) => cell < 5,
      holdMs: () => 500,
      onPress() {},
      onGesture: (gesture, cell) => made.push(`${gesture} ${cell}`),
    });
    const usual = { pointerType: "mouse", pointerId: 1, isPrimary: true, button: 0, cell: 0 };
    const rest = { clientX: 0, clientY: 0, timeStamp: 0, preventDefault() {} };
    for (const step of steps) {
      if (typeof step === "number") {
        rest.timeStamp += step;
        mock.timers.tick(step);
      } else {
        const [type, special] = [step].flat();
        const event = { ...usual, ...rest, type, ...special };
        if (["scroll", "elsewhere"].includes(type)) gestures.handlePageEvent(event);
        else gestures.handleEvent(event);
      }
    }
    assert.deepEqual(made, expected);
  });
}
