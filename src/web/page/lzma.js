// Unpacks the player. Browsers unpack only gzip themselves, which would leave the page too large.
//
// This reads what `xz --format=lzma` writes: a header of 13 bytes, and a stream with an end mark.

const HEADER = 13;
const EVEN_CHANCE = 1024;
const END_MARK = 0xffffffff;

/** @param {number} count */
const chances = (count) => new Uint16Array(count).fill(EVEN_CHANCE);

/** Reads bits, each by a chance that then learns from it. */
class RangeDecoder {
  #range = 0xffffffff;
  #code = 0;
  #bytes;
  #at = HEADER + 1;

  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    for (let count = 0; count < 4; count++) this.#takeByte();
  }

  /**
   * @param {Uint16Array} model
   * @param {number} index
   */
  bit(model, index) {
    const bound = (this.#range >>> 11) * model[index], isSet = this.#code >= bound;
    if (isSet) this.#code -= bound;
    this.#narrow(isSet ? this.#range - bound : bound);
    model[index] += isSet ? -(model[index] >> 5) : (2 * EVEN_CHANCE - model[index]) >> 5;
    return Number(isSet);
  }

  /**
   * A number whose highest bit comes first.
   * @param {Uint16Array} model
   * @param {number} base
   * @param {number} bits
   */
  tree(model, base, bits) {
    let node = 1;
    while (node < 1 << bits) node = 2 * node + this.bit(model, base + node);
    return node - (1 << bits);
  }

  /** @type {RangeDecoder["tree"]} */
  reversedTree(model, base, bits) {
    const tree = this.tree(model, base, bits);
    let value = 0;
    for (let place = 0; place < bits; place++) value = 2 * value + ((tree >> place) & 1);
    return value;
  }

  /** @param {number} bits Each as likely set as not. */
  direct(bits) {
    let value = 0;
    for (; bits > 0; bits--) {
      const half = this.#range >>> 1, isSet = this.#code >= half;
      if (isSet) this.#code -= half;
      this.#narrow(half);
      value = 2 * value + Number(isSet);
    }
    return value;
  }

  /** @param {number} range */
  #narrow(range) {
    this.#range = range < 1 << 24 ? range * 256 : range;
    if (range < 1 << 24) this.#takeByte();
  }

  #takeByte() {
    if (this.#at >= this.#bytes.length) throw new Error("the page is cut short");
    this.#code = this.#code * 256 + this.#bytes[this.#at++];
  }
}

/**
 * @param {Uint8Array} packed With three bits of context for a literal, and none of position.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(packed) {
  const input = new RangeDecoder(packed);
  const [isMatch, isRepeat, isOlder, isThirdOrFourth, isFourth, isLong] = Array.from({ length: 6 }, () => chances(12));
  const [literals, slots, lowBits, lowestBits] = [8 * 0x300, 4 * 64, 128, 16].map(chances);
  const [newLengths, repeatLengths] = [chances(280), chances(280)];
  const distances = [0, 0, 0, 0];
  let output = new Uint8Array(4 * packed.length + 1024), size = 0, state = 0;

  /** After a match, the byte that would have come next is a guide for as long as it agrees. */
  const literal = () => {
    const base = 0x300 * (size && output[size - 1] >> 5);
    let node = 1, guide = state < 7 ? -1 : output[size - distances[0] - 1];
    for (let place = 7; place >= 0; place--) {
      const guess = (guide >> place) & 1, bit = input.bit(literals, base + node + (guide < 0 ? 0 : 256 << guess));
      if (bit !== guess) guide = -1;
      node = 2 * node + bit;
    }
    return node;
  };
  /** @param {Uint16Array} model */
  const length = (model) => {
    if (!input.bit(model, 0)) return 2 + input.tree(model, 8, 3);
    return input.bit(model, 1) ? 18 + input.tree(model, 24, 8) : 10 + input.tree(model, 16, 3);
  };
  /** @param {number} count */
  const distance = (count) => {
    const slot = input.tree(slots, 64 * Math.min(count - 2, 3), 6), bits = (slot >> 1) - 1;
    if (slot < 4) return slot;
    const base = (2 + (slot & 1)) * 2 ** bits;
    if (slot < 14) return base + input.reversedTree(lowBits, base - slot, bits);
    return base + 16 * input.direct(bits - 4) + input.reversedTree(lowestBits, 0, 4);
  };

  for (;;) {
    if (output.length - size < 300) {
      const full = output;
      (output = new Uint8Array(2 * full.length)).set(full);
    }
    if (!input.bit(isMatch, state)) {
      output[size] = literal();
      size++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let count;
    if (!input.bit(isRepeat, state)) {
      count = length(newLengths);
      distances.copyWithin(1, 0)[0] = distance(count);
      if (distances[0] === END_MARK) return output.slice(0, size);
      state = state < 7 ? 7 : 10;
    } else {
      const age = input.bit(isOlder, state) && (input.bit(isThirdOrFourth, state) ? 2 + input.bit(isFourth, state) : 1);
      distances.unshift(...distances.splice(age, 1));
      count = age > 0 || input.bit(isLong, state) ? length(repeatLengths) : 1;
      state = state >= 7 ? 11 : count > 1 ? 8 : 9;
    }
    for (const end = size + count; size < end; size++) output[size] = output[size - distances[0] - 1];
  }
}
