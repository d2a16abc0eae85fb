// Keeps the canvas within what the graphics adapter can draw to.

import { element, showFailure } from "./cover.js";

/** The longest side of a canvas in device pixels, or 0 without WebGL2. */
export function largestCanvasSide() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return 0;
  return Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
}

/**
 * The program makes its canvas as many device pixels as it covers, and wgpu stops at one too many.
 * @param {number} largestSide
 */
export function fitCanvas(largestSide) {
  // winit prefers this size, but Chromium gives it in CSS pixels when it emulates a phone. Without it, as in Safari,
  // winit multiplies by the pixel ratio.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    // A little to spare, for rounding.
    const stretch = (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (largestSide - 8);
    document.documentElement.style.setProperty("--stretch", String(Math.max(stretch, 1)));
  };
  fit();
  addEventListener("resize", fit);
  element("canvas", HTMLCanvasElement).addEventListener("webglcontextlost", () =>
    showFailure("The browser has taken the graphics away. Your work is kept."),
  );
}
