// A Pico's USB port, as text, for in_page/serial_box.py.

const RASPBERRY_PI = 0x2e8a;
const QUIET_MS = 100;

/**
 * Asks which port, and closes it again after `use`.
 * @template T
 * @param {(port: {write(text: string): Promise<void>, read(): Promise<string>}) => Promise<T>} use
 */
export async function withPort(use) {
  const port = await navigator.serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  await port.open({ baudRate: 115200 });
  if (!port.readable || !port.writable) throw new Error("unplugged");
  const [reader, writer] = [port.readable.getReader(), port.writable.getWriter()];
  /** @type {Promise<ReadableStreamReadResult<Uint8Array>> | null} */
  let reading = null;
  const decoder = new TextDecoder();
  try {
    return await use({
      write: (text) => writer.write(new TextEncoder().encode(text)),
      async read() {
        reading ??= reader.read();
        const quiet = new Promise((resolve) => setTimeout(resolve, QUIET_MS));
        const came = await Promise.race([reading, quiet.then(() => null)]);
        if (came?.done) throw new Error("unplugged");
        if (came) reading = null;
        return came ? decoder.decode(came.value, { stream: true }) : "";
      },
    });
  } finally {
    await reader.cancel().catch(() => null);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => null);
  }
}
