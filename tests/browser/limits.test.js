// What is too large for a page is refused by its limit, and the console carries on.

import { test } from "node:test";
import { deflateRawSync, gzipSync } from "node:zlib";
import { Tab, write } from "./support.js";

const MIB = 1 << 20;

async function assertRefused(tab, limit) {
  await tab.until("Cannot open");
  await tab.until(limit);
  await tab.until("Solitaire");
}

for (const [size, limit] of [[64 * MIB + 1, "64 MiB"], [16 * MIB + 1, "16 MiB"]]) {
  test(`a dropped program of more than ${limit} is refused`, async () => {
    const tab = await Tab.play("--console");
    await tab.pick(write("huge.bas", Buffer.alloc(size, " ")));
    await assertRefused(tab, limit);
  });
}

test("a link of more than 64,000 characters is refused", async () => {
  await assertRefused(await Tab.play("--console", { fragment: `#cartridge=${"A".repeat(64_001)}` }), "64000");
});

test("a link that unpacks to more than a cartridge may hold is refused", async () => {
  const archive = Buffer.concat([Buffer.from("cpc16 cartridge 1\n"), deflateRawSync(Buffer.alloc(40 * MIB))]);
  // A gzip ends with the CRC-32 of its contents, and their length.
  const checksum = gzipSync(archive).subarray(-8, -4);
  const fragment = `#cartridge=${Buffer.concat([archive, checksum]).toString("base64url")}`;
  await assertRefused(await Tab.play("--console", { fragment }), "2000");
});
