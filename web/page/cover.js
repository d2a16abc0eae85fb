// What the page shows of its own: the cover over a program that is loading or cannot run, and the bar with an offer.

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
export function showFailure(message, { canRetry = true } = {}) {
  element("#cover-text", HTMLElement).textContent = message;
  element("progress", HTMLElement).hidden = true;
  element("#retry", HTMLElement).hidden = !canRetry;
  element("#cover", HTMLElement).hidden = false;
}

export function uncover() {
  element("#cover", HTMLElement).hidden = true;
}

/**
 * Shows `message` with a button, which calls `accept` within the tap.
 * @param {string} message
 * @param {string} label
 * @param {() => void} accept
 */
export function offer(message, label, accept) {
  element("#offer p", HTMLElement).textContent = message;
  const onclick = () => {
    withdrawOffer();
    accept();
  };
  Object.assign(element("#accept", HTMLElement), { textContent: label, onclick });
  element("#decline", HTMLElement).onclick = withdrawOffer;
  element("#offer", HTMLElement).hidden = false;
}

export function withdrawOffer() {
  element("#offer", HTMLElement).hidden = true;
}
