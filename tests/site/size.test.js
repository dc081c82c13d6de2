import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

for (const [name, limit] of [["expert/rules", 1e6], ["play/game", 9e6]]) {
  const files = ["_bg.wasm", ".js"].map((ending) => join(process.env.ZEITNOT_SITE, name + ending));

  test(`${name} is small enough, and names no folder of its builder`, { skip: !existsSync(files[0]) }, (t) => {
    const contents = files.map((file) => readFileSync(file));
    const size = contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
    t.diagnostic(`${name}: ${size} bytes gzipped`);
    assert.ok(size <= limit, `${size} bytes`);
    for (const folder of [`${homedir()}/.`, `${process.cwd()}/`]) assert.ok(!contents[0].includes(folder), folder);
  });
}
