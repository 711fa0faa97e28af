// Reads QR codes from the camera, with ZXing.

import { moduleOf, part } from "beatkeeper/desk/parts.js";
import { byId } from "beatkeeper/elements.js";

const LOOK_MS = 150;
const video = /** @type {HTMLVideoElement} */ (byId("camera"));

export function stopScanning() {
  if (video.srcObject instanceof MediaStream) {
    for (const track of video.srcObject.getTracks()) track.stop();
  }
  video.srcObject = null;
  video.hidden = true;
  byId("scan").ariaPressed = "false";
}

/** Until it is stopped. Each code is given once. @param {(text: string) => Promise<unknown>} take */
export async function scan(take) {
  if (video.srcObject) return stopScanning();
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 } },
  });
  video.srcObject = stream;
  video.hidden = false;
  byId("scan").ariaPressed = "true";
  const { default: zxing } = await moduleOf("zxing.js");
  const wasmBinary = await (await part("zxing.wasm")).arrayBuffer();
  await zxing.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  if (video.srcObject === stream) await video.play();
  const seen = new Set();
  while (video.srcObject === stream) {
    for (const { text } of await zxing.readBarcodes(frame(), { formats: ["QRCode"] })) {
      if (!seen.has(text)) await take(text);
      seen.add(text);
    }
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

function frame() {
  const [width, height] = [video.videoWidth || 1, video.videoHeight || 1];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context?.drawImage(video, 0, 0);
  return context?.getImageData(0, 0, width, height);
}
