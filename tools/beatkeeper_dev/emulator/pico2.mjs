// Runs a UF2 on an RP2350 for a while, with buttons and a display, and prints what came out.
// Usage: node pico2.mjs RP2350JS_FOLDER REQUEST_AS_JSON
import { createRequire } from 'node:module';

const { RP2350, USBCDC, GPIOPinState } = createRequire(`${process.argv[2]}/`)('rp2350js');
const { uf2, untilUs, edges, buzzer, display } = JSON.parse(process.argv[3]);

const chip = new RP2350({ coreArch: 'arm' });
const heard = { serial: '', i2c: [], pulsesUs: [] };
chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
chip.loadFirmware(uf2, { initChip: false });
chip.reset();
chip.clkSys = 150e6; // it ignores the PLL, and would run at an RP2040's 125 MHz

new USBCDC(chip.usbCtrl).onSerialData = (data) => (heard.serial += Buffer.from(data));
for (const pin of chip.gpio) pin.setInputValue(true);
for (const [us, gpio, high] of edges) {
  chip.clock.createAlarm(() => chip.gpio[gpio].setInputValue(high)).schedule(us * 1000);
}
chip.gpio[buzzer].addListener((state) => {
  if (state === GPIOPinState.High) heard.pulsesUs.push(chip.clock.nanos / 1000);
});
const [bus] = chip.i2c, bytes = [];
bus.onConnect = (address) => bus.completeConnect(address === display);
bus.onWriteByte = (byte) => {
  bytes.push(byte);
  bus.completeWrite(true);
};
bus.onStop = () => {
  heard.i2c.push(Buffer.from(bytes.splice(0)).toString('hex'));
  bus.completeStop();
};

// Its flash cannot be written, so these stand in for the boot ROM's routines, by their codes.
const FLASH_CALLS = {
  RE: (offset, size) => chip.flash.fill(0xff, offset, offset + size),
  RP: (offset, from, size) => {
    for (let i = 0; i < size; i++) chip.flash[offset + i] &= chip.readUint8(from + i);
  },
  ...Object.fromEntries(['IF', 'EX', 'FC', 'CX'].map((code) => [code, () => {}])),
};
const ARM_SECURE = 4;
const wordsFor = (flags) => flags.toString(2).replaceAll('0', '').length; // one for each flag
const standIns = new Map();
for (let at = chip.readUint16(0x14); chip.readUint16(at); ) {
  const code = String.fromCharCode(chip.readUint8(at), chip.readUint8(at + 1));
  const flags = chip.readUint16(at + 2);
  const address = chip.readUint16(at + 4 + 2 * wordsFor(flags & (ARM_SECURE - 1))) & ~1;
  if (code in FLASH_CALLS) standIns.set(address, FLASH_CALLS[code]);
  at += 4 + 2 * wordsFor(flags);
}

// rp2350js 2.0.1 does not round the PC down to a word for ADR.W, which MicroPython's `open` uses.
const [core] = chip.core;
const isAdr = (at) => (chip.readUint16(at) & 0xfb5f) === 0xf20f && chip.readUint16(at + 2) < 0x8000;
while (chip.clock.nanos < untilUs * 1000) {
  const at = (core.PC & ~1) >>> 0, misaligned = at & 2 && at >>> 24 === 0x10 && isAdr(at);
  if (at < 0x8000 && standIns.has(at)) {
    standIns.get(at)(...core.regs.r);
    core.PC = (core.regs.r[14] & ~1) >>> 0;
  }
  chip.step();
  if (misaligned && core.PC === at + 4) core.regs.r[(chip.readUint16(at + 2) >> 8) & 15] -= 2;
}
console.log(JSON.stringify(heard));
