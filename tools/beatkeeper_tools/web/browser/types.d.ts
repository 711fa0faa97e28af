// What crosses between the page and Python. See page.py and in_page/box.py.

interface Contents {
  wasm: string;
  modules: Record<string, string>;
  installed: Record<string, string>;
  keys: Record<string, number>;
  panel: { colours: number[][]; headerRows: number };
}

interface Picture {
  at: number;
  pages: string;
  dim: boolean;
  turned: boolean;
  text: string;
}

type Sound = [at: number, hertz: number, duty: number];
type Light = [at: number, lit: boolean];
type FileChange = [name: string, hex: string | null];

interface News {
  sounds: Sound[];
  lights: Light[];
  picture: Picture | null;
  files: FileChange[];
}

interface Box {
  touch(button: number, closed: boolean, leadMs: number): void;
  run_until(endMs: number): string;
  rest(): number;
  results(): string;
}

declare module "beatkeeper/micropython.js" {
  export function loadMicroPython(options: { url: string; heapsize: number }): Promise<{
    FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void };
    pyimport(name: string): { Box(saved: string, installed: string, seed: number): Box };
  }>;
}
