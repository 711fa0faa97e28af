// An RP2040 with cached, writable flash and a timed I2C bus, driven by one JSON line at a time.
// It only moves bytes and edges; pico.py gives them meaning.
// Usage: node bridge.mjs RP2040JS_FOLDER
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

import { clockPio } from './pio.mjs';

const modules = process.argv[2];
const { RP2040, USBCDC, GPIOPinState } = createRequire(modules + '/')('rp2040js');

const NS_PER_CYCLE = 8;
const NS_PER_I2C_BYTE = 24_000;
const NS_PER_PAGE_PROGRAM = 0.4e6;
const I2C_TX_EMPTY = 1 << 4;
const STACK_END = 0x40000; // in RAM. The heap lies just below it
const FLASH_BYTES = 2 << 20, RAM_BYTES = 264 << 10;
const CACHE_SETS = 1024; // of two 8-byte lines
const IDLE_NOISE_NS = 50e6;
const VSYS_GATE = 25, LOW_READINGS = 3, ADC_RESTED_NS = 250e3;
const ROM_FLASH_CALLS = ['RE', 'RP', 'IF', 'EX', 'FC', 'CX'];

console.warn = () => {}; // it complains of each read of the second core's mailbox

let board, chip, usb, powerOnNs, sleptNs, events, serialIn, serialOut, edgesInErase;
let wiring, stallNs, glitch, jamPulses;
const newerLine = new Int32Array(CACHE_SETS), olderLine = new Int32Array(CACHE_SETS);
const now = () => (powerOnNs + (chip?.clock.nanos ?? 0)) / 1000;
const after = (ns, action) => chip.clock.createAlarm(action).schedule(ns);
const scheduleEdge = (us, gpio, high) => after(us * 1000, () => chip.gpio[gpio].setInputValue(high));

// Nothing of the last one stays. `files` names its boot ROM and its flash.
function newBoard(files) {
  board = files;
  chip = usb = wiring = undefined;
  powerOnNs = sleptNs = stallNs = jamPulses = 0;
  [events, serialIn, serialOut, edgesInErase] = [[], [], [], []];
  glitch = { bytes: 0, pulses: 0 };
}

function emptyCache() {
  newerLine.fill(0);
  olderLine.fill(0);
}

// Returns the offset in the flash.
function throughCache(address) {
  const line = address >>> 3, set = line & (CACHE_SETS - 1);
  if (newerLine[set] !== line) {
    if (olderLine[set] !== line) stallNs += wiring.missCycles * NS_PER_CYCLE;
    olderLine[set] = newerLine[set];
    newerLine[set] = line;
  }
  return address & 0xffffff;
}

const inFlash = (address) => address >>> 24 === 0x10;
const inRam = (address) => (address - 0x20000000) >>> 0 < RAM_BYTES;

// It also goes straight to flash and RAM, where rp2040js would try other places first.
class CachedRP2040 extends RP2040 {
  readUint8(address) {
    if (inRam(address)) return this.sram[address & 0xfffff];
    return inFlash(address) ? this.flash[throughCache(address)] : super.readUint8(address);
  }
  readUint16(address) {
    return inFlash(address) ? this.flashView.getUint16(throughCache(address), true) : super.readUint16(address);
  }
  readUint32(address) {
    if (inRam(address)) return this.sramView.getUint32(address & 0xfffff, true);
    return inFlash(address) ? this.flashView.getUint32(throughCache(address), true) : super.readUint32(address);
  }
  writeUint32(address, value) {
    if (inRam(address)) this.sramView.setUint32(address & 0xfffff, value, true);
    else super.writeUint32(address, value);
  }
}

// Each flash routine of the ROM becomes "breakpoint n; return".
function patchedRom() {
  const rom = new Uint16Array(new Uint8Array(readFileSync(board.rom)).buffer);
  for (let entry = rom[0x14 / 2] / 2; rom[entry]; entry += 2) {
    const call = ROM_FLASH_CALLS.indexOf(String.fromCharCode(rom[entry] & 255, rom[entry] >> 8));
    if (call >= 0) rom.set([0xbe00 | (call + 1), 0x4770], rom[entry + 1] >> 1);
  }
  return new Uint32Array(rom.buffer);
}

function flashCall(code) {
  const [offset, second, third] = chip.core.registers;
  const call = ROM_FLASH_CALLS[code - 1];
  if (!call) throw new Error(`the firmware hit a breakpoint at ${chip.core.PC.toString(16)}`);
  if (call === 'RE') {
    events.push(['erase', now()]);
    for (const edge of edgesInErase.splice(0)) scheduleEdge(...edge);
    chip.flash.fill(0xff, offset, offset + second);
    chip.clock.tick((second / 4096) * wiring.eraseMs * 1e6);
  } else if (call === 'RP') {
    for (let i = 0; i < third; i++) chip.flash[offset + i] &= chip.readUint8(second + i);
    chip.clock.tick((third / 256) * NS_PER_PAGE_PROGRAM);
  } else if (call === 'FC') {
    emptyCache();
  }
}

// A display that has lost count holds SDA low until SCL has clocked out the rest of its byte.
function jam(pulses) {
  jamPulses = pulses;
  chip.gpio[wiring.sda].setInputValue(!pulses);
  if (pulses) return;
  for (const bus of chip.i2c) { // making an I2C anew resets the real controller, but not rp2040js's
    bus.txFIFO.reset();
    bus.completeStop();
  }
}

function wireBus(bus) {
  let bytes = [];
  const deliver = () => {
    if (bytes.length) events.push(['i2c', now(), Buffer.from(bytes).toString('hex')]);
    bytes = [];
  };
  // With no acknowledge the real controller empties its queue and says so; rp2040js keeps quiet.
  const answer = (ack) => {
    if (!ack) bus.setInterrupts(I2C_TX_EMPTY);
    return ack;
  };
  bus.onConnect = (address) => {
    if (!jamPulses) after(NS_PER_I2C_BYTE, () => bus.completeConnect(answer(address === wiring.display)));
  };
  bus.onWriteByte = (byte) => {
    stallNs += 0.8 * NS_PER_I2C_BYTE; // the driver only polls meanwhile, which is slow to emulate
    after(NS_PER_I2C_BYTE, () => {
      const glitched = --glitch.bytes === 0;
      if (glitched && glitch.pulses) { // at worst, the controller waits until its time is up
        deliver();
        return jam(glitch.pulses);
      }
      const ack = wiring.display !== null && !glitched;
      if (ack) bytes.push(byte);
      bus.completeWrite(answer(ack));
    });
  };
  bus.onStop = () => {
    deliver();
    bus.completeStop();
  };
}

// On a W, VSYS reaches its pin only through a gate. The first readings after a rest are low.
function wireAdc() {
  let lastNs = -Infinity, readings = 0;
  const convert = chip.adc.onADCRead;
  chip.adc.onADCRead = (channel) => {
    readings = chip.clock.nanos - lastNs > ADC_RESTED_NS ? 1 : readings + 1;
    lastNs = chip.clock.nanos;
    const open = !wiring.isAW || chip.gpio[VSYS_GATE].value === GPIOPinState.High;
    chip.adc.channelValues[3] = open ? Math.round(wiring.adc * (readings > LOW_READINGS ? 1 : 0.6)) : 9;
    convert(channel);
  };
}

// A spike on one pin at each period, for as long as the wiring asks for it.
function makeNoise() {
  const { gpio, periodUs, widthUs } = wiring.noise ?? {};
  if (gpio === undefined) return after(IDLE_NOISE_NS, makeNoise);
  chip.gpio[gpio].setInputValue(false);
  scheduleEdge(widthUs, gpio, true);
  after(periodUs * 1000, makeNoise);
}

function powerOn(flash) {
  powerOnNs += chip?.clock.nanos ?? 0;
  chip = new CachedRP2040();
  emptyCache();
  chip.logger = { debug() {}, info() {}, warn() {}, error() {} };
  chip.loadBootrom(patchedRom());
  chip.flash.set(flash);
  chip.onBreak = flashCall;
  clockPio(chip, NS_PER_CYCLE * wiring.pioSlowness);
  chip.i2c.forEach(wireBus);
  wireAdc();
  makeNoise();
  chip.gpio.forEach((pin, gpio) => {
    pin.setInputValue(!wiring.low.includes(gpio));
    pin.addListener((state, before) => {
      const high = state === GPIOPinState.High;
      if (wiring.watch.includes(gpio) && high !== (before === GPIOPinState.High)) {
        events.push(['pin', now(), gpio, high]);
      }
      if (gpio === wiring.scl && jamPulses && before === GPIOPinState.Low) jam(jamPulses - 1);
    });
  });
  usb = new USBCDC(chip.usbCtrl);
  usb.onSerialData = (data) => serialOut.push(...data);
  chip.core.PC = 0x10000000;
}

function run(us) {
  const { clock, core } = chip;
  let running = true;
  after(us * 1000, () => (running = false));
  while (serialIn.length && !usb.txFIFO.full) usb.sendSerialByte(serialIn.shift());
  while (running) {
    if (core.waiting) {
      sleptNs += clock.nanosToNextAlarm;
      clock.tick(clock.nanosToNextAlarm);
    } else {
      const ns = core.executeInstruction() * NS_PER_CYCLE + stallNs;
      stallNs = 0;
      clock.tick(ns);
    }
  }
}

// RAM starts as zeros, so the lowest byte that is not one shows how far the stack has ever grown.
const stackLeft = () => chip?.sram.subarray(STACK_END).findIndex(Boolean) ?? -1;

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.board) newBoard(request.board);
  wiring = request.wiring ?? wiring;
  if (request.power) powerOn(chip ? chip.flash.subarray(0, FLASH_BYTES) : readFileSync(board.flash));
  if (request.dump) writeFileSync(request.dump, chip.flash.subarray(0, FLASH_BYTES));
  if (request.serial) serialIn.push(...Buffer.from(request.serial, 'hex'));
  for (const [at, gpio, high] of request.edges ?? []) scheduleEdge(at - now(), gpio, high);
  glitch = request.glitch ?? glitch;
  edgesInErase = request.edgesInErase ?? edgesInErase;
  if (request.run) run(request.run);
  const serial = Buffer.from(serialOut).toString('hex');
  const slept = sleptNs / 1000;
  console.log(JSON.stringify({ now: now(), slept, stackLeft: stackLeft(), events, serial }));
  events = [];
  serialOut = [];
}
