/** @import { Control, Stage } from "../modes/mode.js" */

/** @type {Control[]} */
export const CONTROLS = ["level", "help", "daily", "learn", "games", "menu"];

/** A file can bring another board, or the answer to this one. @param {Stage} stage */
export const mayOpen = ({ offers }) => offers("menu") && offers("level") && offers("help");
