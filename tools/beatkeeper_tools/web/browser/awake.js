// Keeps a phone or tablet from going to sleep.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** Where it is refused or missing, as on a plain http host, play goes on. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !lock) {
    lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
  }
}
