// What crosses between the page and Python. See page.py and in_page/box.py.

interface Contents {
  wasm: string;
  modules: Record<string, string>;
  deflated: string;
  installed: Record<string, string>;
  keys: Record<string, number>;
  desk: string;
  guides: Record<string, string>;
  panel: { colours: number[][]; headerRows: number };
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
  date: string;
  damaged: boolean;
}

interface Picture {
  at: number;
  pages: string;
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
      inflate(path: string): void;
      opened(code: string, builtIn: string, step: number): string;
    };
  }>;
}
