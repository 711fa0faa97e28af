// It is ten in the morning on `day`, which a test may set.

globalThis.day = "2027-01-11";
globalThis.Date = class extends Date {
  constructor(...given) {
    super(...(given.length ? given : [`${globalThis.day}T10:00`]));
  }
};
