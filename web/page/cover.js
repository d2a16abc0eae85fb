// The cover that hides the canvas while the program loads, or when it cannot run.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/** @param {string} message */
export function showFailure(message) {
  element("#cover-text", HTMLElement).textContent = message;
  element("progress", HTMLElement).hidden = true;
  element("#cover", HTMLElement).hidden = false;
}

export function uncover() {
  element("#cover", HTMLElement).hidden = true;
}
