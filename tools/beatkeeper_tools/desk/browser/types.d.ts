// What crosses between the desk and Python. See page.py and in_page/desk.py.

interface DeskContents {
  player: string;
  ready: Record<string, Record<string, string>>;
  notation: Record<string, unknown>;
}

interface Reply {
  said: string[];
  problems: string[];
  html: Record<string, string>;
  classes: string[];
  chosen: string;
  is_a_report: boolean;
  reveals: string;
  fields: Record<string, string>;
  download: [name: string, base64: string] | null;
  backup: [name: string, base64: string] | null;
  lesson_file: [name: string, code: string] | null;
  for_the_box: Record<string, string>;
  prints: boolean;
  is_collected: boolean;
  stored: Record<string, string | null>;
}

interface BoxPage {
  send(text: string): void;
  /** Whatever has come, or nothing once the box is unplugged. */
  take(): string | undefined;
  /** From what is on the box to the files that it is to be given. */
  act(box: string): Promise<string>;
  download(name: string, base64: string): Promise<void>;
  show_progress(words: string): void;
}

// What TypeScript's own library lacks.

interface Window {
  showSaveFilePicker?(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
}

interface FileSystemHandle {
  queryPermission?(options: { mode: string }): Promise<PermissionState>;
  requestPermission?(options: { mode: string }): Promise<PermissionState>;
}

interface Uint8ArrayConstructor {
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
