/** Runs in the page, and lists what a person could not see or read there. It may use nothing from outside itself. */
export function layoutFaults(): string[] {
  const faults: string[] = [];
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push("the page is wider than the screen");
  for (const element of (document.querySelector("dialog") ?? document.body).querySelectorAll("*")) {
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    if (box.width <= 1 || box.height <= 1 || style.visibility === "hidden" || style.opacity === "0") continue;
    const name = `${element.tagName} '${element.ariaLabel ?? element.textContent?.slice(0, 30)}'`;
    const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
    if (hasText && !element.matches(".number")) {
      const matrix = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
      const size = Number.parseFloat(style.fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
      if (size < 11) faults.push(`${name} is ${size.toFixed(1)} px`);
    }
    const isControl = element.matches("button, input, select");
    if (element.matches("button:not(.piece)") && element.scrollWidth > element.clientWidth + 1)
      faults.push(`${name} is too narrow`);
    if (!hasText && !isControl && !element.matches(".cell")) continue;

    // Wide figures scroll sideways. Documents, dialogs and long advice scroll down, and nothing else does.
    const scrollsDown = element.closest("#inspect, .scrolls:not(.pieces), main:not([id])");
    const frame = (element.closest(".view, .pieces, #inspect") ?? page).getBoundingClientRect();
    const fitsAcross = box.left >= frame.left - 1 && box.right <= Math.min(frame.right, page.clientWidth) + 1;
    const fitsDown =
      box.top >= frame.top - 1 && box.bottom <= (element.closest(".view, .pieces") ? frame.bottom : innerHeight) + 1;
    if ((!fitsAcross && !element.closest(".scroll:not(:has(table))")) || (!fitsDown && !scrollsDown))
      faults.push(`${name} is cut off`);
  }
  return faults;
}
