// Saved and exported files. A browser drops most of a burst of downloads, so files that come frame
// after frame, as those of every step do, go out together in one ZIP archive.
"use strict";

/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} SavedFile */

/** Well within what a plain ZIP archive can hold. */
const MOST_ZIPPED_FILES = 50000;
const MOST_ZIPPED_BYTES = 500e6;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/**
 * @param {Uint8Array} bytes
 * @returns {number[]} the low and high halves
 */
function crc32(bytes) {
  return halves(~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), -1));
}

/**
 * @param {number} word
 * @returns {number[]}
 */
function halves(word) {
  return [word & 0xffff, word >>> 16];
}

/**
 * Stores the files unpacked. Every field of the format is one or two little-endian 16-bit words.
 * @param {SavedFile[]} files
 * @returns {Blob}
 */
function zip(files) {
  const [signature, version, utf8Names] = [0x4b50, 20, 0x800];
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const file of files) {
    const name = new TextEncoder().encode(file.name);
    const size = halves(file.bytes.length);
    const facts = [version, utf8Names, 0, time, date, ...crc32(file.bytes), ...size, ...size];
    const header = Uint16Array.of(signature, 0x403, ...facts, name.length, 0);
    const place = [name.length, 0, 0, 0, 0, 0, 0, ...halves(offset)];
    entries.push(header, name, file.bytes);
    directory.push(Uint16Array.of(signature, 0x201, version, ...facts, ...place), name);
    offset += header.byteLength + name.length + file.bytes.length;
  }
  const extent = [...halves(new Blob(directory).size), ...halves(offset)];
  const end = Uint16Array.of(signature, 0x605, 0, 0, files.length, files.length, ...extent, 0);
  return new Blob([...entries, ...directory, end]);
}

class Downloads {
  constructor() {
    /** @type {SavedFile[]} */
    this.waiting = [];
    this.size = 0;
  }

  /** @param {SavedFile} file */
  add(file) {
    this.waiting.push(file);
    this.size += file.bytes.length;
    if (this.waiting.length >= MOST_ZIPPED_FILES || this.size >= MOST_ZIPPED_BYTES) this.send();
  }

  send() {
    const files = this.waiting.splice(0);
    this.size = 0;
    if (files.length === 0) return;
    const content = files.length === 1 ? files[0].bytes : zip(files);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    link.download = files.length === 1 ? files[0].name : "gridstar-steps.zip";
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }
}
