// A puzzle from a picture. The browser decodes it, the library reads it, and it goes nowhere else.
import { batch } from "@preact/signals";
import type { Box, Doubt, Puzzle, Screenshot } from "../calls";
import { call, search } from "../engine";
import { run } from "../requests";
import { open, type Query, setDesk, setMode, setMoment, tell, work } from "../store";
import { messageOf } from "../words";

/** The command line's limits. */
const [mostPixels, longestSide] = [40e6, 16_384];
/** A larger picture is shrunk to this, which loses nothing that is read, and fits an iPhone's canvas. */
const enoughPixels = 12e6;
const mostCandidates = 4;

/** Sizes are those of the pixels that were read, and `box` lies around the board and tray. */
export type Source = { url: string; width: number; height: number; box: Box };
/** By the id of the work that was read from each. They are not stored. */
export const sources = new Map<string, Source>();

export const isPicture = (file: File): boolean => file.type.startsWith("image/") || /\.(png|jpe?g)$/i.test(file.name);

async function pixelsAt(url: string): Promise<ImageData> {
  const image = new Image();
  // Loading gives the size, and leaves the decoding for later.
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("this browser cannot decode the picture"));
    image.src = url;
  });
  const area = image.width * image.height;
  if (area > mostPixels || Math.max(image.width, image.height) > longestSide)
    throw new Error(
      `the picture is ${image.width} by ${image.height} pixels, and the limit is 40 million, or 16,384 a side`,
    );
  const scale = Math.min(1, Math.sqrt(enoughPixels / area));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!canvas) throw new Error("out of memory");
  canvas.fillStyle = "white";
  canvas.fillRect(0, 0, width, height);
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(image, 0, 0, width, height);
  return canvas.getImageData(0, 0, width, height);
}

function queryOf({ text, box, index, ...doubt }: Doubt, puzzle: Puzzle): Query {
  if (doubt.what === "domino") return { text, box, domino: index, dominoes: doubt.candidates.slice(0, mostCandidates) };
  const rules = doubt.candidates.slice(0, mostCandidates).map((rule) => ({ ...rule, target: rule.target?.toString() }));
  return { text, box, cell: puzzle.regions[index]?.indices[0], rules };
}

function show(found: Screenshot, source: Source): void {
  const puzzle = call("read", { puzzle: found.puzzle }).puzzles[0]?.puzzle;
  if (!puzzle) return;
  const queries = [...found.doubts.map((doubt) => queryOf(doubt, puzzle)), ...found.problems];
  const day = new Date().toLocaleDateString("en-US", { month: "short", day: "numeric" });
  open(`Screenshot, ${day}`, [{ name: "", puzzle, queries }]);
  sources.set(work.value.id, source);
  setMode(found.sure ? "play" : "enter");
  setDesk({ comparing: true, pane: found.trayMissing ? "dominoes" : "check" });
  if (found.trayMissing) tell("The tray is not in the picture. Key in its dominoes.");
}

export function openPicture(file: File): Promise<void> {
  setMoment({ dialog: undefined, notice: undefined });
  return run("reading the picture", async (stop) => {
    const url = URL.createObjectURL(file);
    try {
      const { data, width, height } = await pixelsAt(url);
      const found = await search("screenshot", { width, height }, stop, data);
      batch(() => show(found, { url, width, height, box: found.box }));
    } catch (error) {
      URL.revokeObjectURL(url);
      throw new Error(`${file.name}: ${messageOf(error)}`);
    }
  });
}
