// Keeps a phone or tablet from going to sleep.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let lost = false;

// One that was refused or taken back is asked for again, but only once for each press.
for (const kind of ["pointerup", "keyup"]) {
  addEventListener(kind, () => {
    if (lost) lock = null;
    lost = false;
  });
}

/** Where it is missing, as on a plain http host, play goes on. @param {boolean} wanted */
export function keepAwake(wanted) {
  if (wanted && !lock && navigator.wakeLock) {
    const asked = navigator.wakeLock.request("screen").catch(() => null);
    const noteLoss = () => {
      lost = lock === asked;
    };
    asked.then((held) => (held ? held.addEventListener("release", noteLoss) : noteLoss()));
    lock = asked;
  } else if (!wanted && lock) {
    lock.then((held) => held?.release());
    lock = null;
    lost = false;
  }
}
