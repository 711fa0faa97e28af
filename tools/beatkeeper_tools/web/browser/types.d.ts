// What crosses between the page and Python. See page.py and in_page/box.py.

interface Contents {
  wasm: string;
  modules: Record<string, string>;
  installed: Record<string, string>;
  keys: Record<string, number>;
  desk: string;
  guides: Record<string, string>;
  panel: { colours: number[][]; headerRows: number };
  fonts: Record<string, string>;
  symbols: Record<SymbolsShape["kind"], Symbols>;
}

type Point = [x: number, y: number];
type Part = { fill: string } | { stroke: string } | { music: string; at: Point; size: number };
type Symbols = Record<string, [advance: number, parts: Part[]]>;
type Shape = BoxShape | TextShape | SymbolsShape;

interface BoxShape {
  kind: "box";
  area: [x: number, y: number, width: number, height: number];
  radius: number;
  hollow?: boolean;
  colour: string;
}

interface TextShape {
  kind: "text";
  text: string;
  at: Point;
  size: number;
  align: number;
  room: number;
  colour: string;
}

interface SymbolsShape {
  kind: "notes" | "pictures" | "suits";
  text: string;
  at: Point;
  size: number;
  colour: string;
}

interface Lesson {
  problem?: "damaged" | "newer";
  installed: Record<string, string>;
  shelf: string;
  linked: boolean;
  unit?: boolean;
  class: string;
  table: string;
}

interface Faces {
  words: string[];
  inMenu: boolean;
  raises: boolean;
  secret: boolean;
  menu: Menu | null;
}

interface Menu {
  title: string;
  shortcut: string;
  rows: [label: string, value: string, hint: string][];
  lit: number;
}

interface Results {
  csv: string;
  code: string;
  parts: string[];
  date: string;
  damaged: boolean;
}

interface Picture {
  at: number;
  pages: string;
  shapes: Shape[];
  dim: boolean;
  turned: boolean;
  text: string;
  faces: Faces | null;
}

type Sound = [at: number, hertz: number, duty: number];
type Light = [at: number, lit: boolean];
type FileChange = [name: string, hex: string | null];

interface News {
  sounds: Sound[];
  lights: Light[];
  picture: Picture | null;
  files: FileChange[];
  muted: boolean;
  language: string;
}

interface Box {
  begin_day(date: string): void;
  touch(button: number, closed: boolean, heardMs: number): void;
  touch_row(row: number): void;
  show_class_view(choices: string): void;
  drive(order: string): void;
  drills_settings(): string;
  run_until(endMs: number): string;
  rest(): number;
  results(otherShelves: string): string;
  is_under_way(): boolean;
  is_between_games(): boolean;
  close_results(isWhole: boolean): void;
}

interface Navigator {
  audioSession?: { type: string };
}

declare module "beatkeeper/uqr.js" {
  export function renderSVG(text: string, options: { border: number }): string;
}

declare module "beatkeeper/micropython.js" {
  export function loadMicroPython(options: { url: string; heapsize: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void };
    pyimport(name: string): {
      Box(saved: string, lesson: string, seed: number, date: string, language: string): Box;
      opened(code: string, builtIn: string, step: number): string;
    };
  }>;
}
