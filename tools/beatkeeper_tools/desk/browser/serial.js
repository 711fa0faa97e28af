// A Pico's USB port, as Latin-1 text, for in_page/serial_box.py.

const RASPBERRY_PI = 0x2e8a;

// Python can wait for the port only where WebAssembly can be suspended.
export const canReachBoxes = "serial" in navigator && "Suspending" in WebAssembly;

/**
 * Asks which port, and closes it again after `use`.
 * @template T
 * @param {(port: Pick<BoxPage, "send" | "take">) => Promise<T>} use
 */
export async function withPort(use) {
  const port = await navigator.serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  await port.open({ baudRate: 115200 });
  if (!port.readable || !port.writable) throw new Error("unplugged");
  const [reader, writer] = [port.readable.getReader(), port.writable.getWriter()];
  let heard = "";
  let isLost = false;
  let sent = Promise.resolve();
  const lose = () => {
    isLost = true;
  };

  async function listen() {
    for (let came = await reader.read(); !came.done; came = await reader.read()) {
      for (const byte of came.value) heard += String.fromCharCode(byte);
    }
  }

  listen().then(lose, lose);
  try {
    return await use({
      send(text) {
        sent = writer.write(Uint8Array.from(text, (letter) => letter.charCodeAt(0))).catch(lose);
      },
      take() {
        const text = heard;
        heard = "";
        return text || !isLost ? text : undefined;
      },
    });
  } finally {
    await sent;
    await reader.cancel().catch(() => null);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => null);
  }
}
