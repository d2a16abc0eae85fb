// Buttons and fields that the browser serves only within the tap itself, which is over before the program's next frame.
// The program says where they lie: see `src/app/ui/pass.rs`.

import { element } from "./cover.js";
import { beginCopyingLink, beginSharing, paste, pick, takePhoto } from "./files.js";
import { enterField } from "./mazesnake.js";

/** @typedef {{label: string, edges: number[], fits: boolean, role: string, text?: string, digits?: boolean}} Control */

/** A press that travels further than this, in CSS pixels, scrolls the panel. */
const TAP_SLACK = 8;
/** The top of a field that holds its label, as a share of its height. */
const LABEL_SHARE = 0.4;
/** @type {Record<string, (control: Control) => unknown>} */
const ROLES = { open: pick, camera: takePhoto, paste, link: beginCopyingLink, share: beginSharing, field: edit };

const canvas = element("canvas", HTMLCanvasElement);
const input = element("#field", HTMLInputElement);
/** @type {{size: number[], list: Control[]}} */
let placed = { size: [1, 1], list: [] };
/**
 * The field that `input` lies over.
 * @type {Control | undefined}
 */
let edited;

/** Every control on show, with its box on the page. */
export function listControls() {
  const whole = canvas.getBoundingClientRect();
  const [across, down] = [whole.width / placed.size[0], whole.height / placed.size[1]];
  return placed.list.map((control) => {
    const [left, top, right, bottom] = control.edges;
    const [x, y] = [whole.x + left * across, whole.y + top * down];
    return { ...control, x, y, width: (right - left) * across, height: (bottom - top) * down };
  });
}

/** @param {string} json */
export function placeControls(json) {
  placed = JSON.parse(json);
  placeInput();
}

function placeInput() {
  const field = listControls().find(({ role, label }) => role === "field" && label === edited?.label);
  if (!field) return;
  const box = { left: field.x, top: field.y + field.height * LABEL_SHARE, width: field.width, height: field.height * (1 - LABEL_SHARE) };
  for (const [name, pixels] of Object.entries(box)) input.style.setProperty(name, `${pixels}px`);
}

/** @param {Control} field */
function edit(field) {
  edited = field;
  Object.assign(input, { value: field.text, inputMode: field.digits ? "numeric" : "text", ariaLabel: field.label, hidden: false });
  placeInput();
  input.focus();
  input.select();
}

function commit() {
  if (edited) enterField(edited.label, input.value);
  edited = undefined;
}

/** @param {KeyboardEvent} event */
function pressInField(event) {
  if (!["Tab", "Enter", "Escape"].includes(event.key) || event.isComposing) return;
  event.preventDefault();
  const fields = placed.list.filter(({ role }) => role === "field");
  const next = fields[fields.findIndex(({ label }) => label === edited?.label) + (event.shiftKey ? -1 : 1)];
  if (event.key === "Escape") edited = undefined;
  commit();
  if (event.key === "Tab" && next) edit(next);
  else canvas.focus();
}

export function listen() {
  /** @type {{control?: Control, x: number, y: number} | undefined} */
  let press;
  canvas.addEventListener("pointerdown", ({ clientX: x, clientY: y, isPrimary }) => {
    canvas.focus();
    const control = listControls().find((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);
    press = isPrimary ? { control, x, y } : undefined;
  });
  /** @param {{clientX: number, clientY: number}} release */
  const tap = ({ clientX, clientY }) => {
    const control = press && Math.hypot(clientX - press.x, clientY - press.y) <= TAP_SLACK ? press.control : undefined;
    press = undefined;
    if (control) ROLES[control.role]?.(control);
  };
  canvas.addEventListener("click", tap);
  canvas.addEventListener("touchend", (event) => tap(event.changedTouches[0]));
  input.addEventListener("keydown", pressInField);
  input.addEventListener("blur", () => {
    // Another window, such as one to copy a seed from, leaves the field as it is.
    if (document.activeElement === input) return;
    commit();
    input.hidden = true;
  });
}
