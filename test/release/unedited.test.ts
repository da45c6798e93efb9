// Users cannot edit what they have already written or stored, so neither can we. Never update these hashes.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";

const HASHES = {
  "test/release/frozen": {
    "client.js": "56e6e560d1b56b14f0022606f51a21df7e6a64312fec61c4318d06fd1647c96e",
    "commands.json": "eea2e823077107b37c1ad320efcec86c84e0e52f08fb4e15a490a68f01605f7f",
    "exports.json": "1dc161e3cdeb2a8c9b5c8b67092f79f78d1c0876e778f0dc797c2490e1cc0f7d",
    "library-user.js": "1c8b70d0ecc96f8d68c2d9f4da0c367a28492cafc6f20c3663f9e72425e24520",
    "tour.js": "b802dc72fbda59e13999b24f5c662118d97799b92602a2d22535b9f08f7a7626",
  },
  "test/fixtures/release-851445f": {
    "answers.jsonl.gz": "18978ce9cce1490fd21b6279c69b34cbf6ae418d0b5d80f828f0187433a61676",
    "data/xipai.db": "cadbd15c66ebcfd1807ba0370f8f987ba801603a7be1fc3ba0a17b7e04726bf8",
    "index.json": "79e27e530c4bc75d0cfec062f2822f57e2a61e2b549429415a36845b3f77f7e5",
    "postgres.sql": "89624136851a8cfae161f52af3539dd409d04c4a7af76930c06e459c24cd97c8",
    "rooms.json": "47bf433709c8ac01c8b24f100dd29a045731a1290c18eed99fa10f824fa72684",
    "sealed.json": "eaebedf91227ecc48f8f0b1fb6dfd7cf66d7d20756035fa4b70977793f3346c6",
  },
  "test/fixtures/release-2": {
    "answers.jsonl.gz": "8ac8d597cd5e8483a936ece05d29c0623e8636cc498830cce38bf0380d157c52",
    "browser.json": "d1cb65d49d5d15922e1e4f83719381b10a6d1c81c111683bd322463db378c412",
    "checkpoints.json": "fb3794bc4ca625e9791cda15f491bd745a3e06c41c09fc8a451b36aa654364dc",
    "data/server.lock": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
    "data/xipai.db": "55db9db951cd985702ee5f3d74e256d5f7145403c13052eef69c540555eca00a",
    "index.json": "dbc00be4f9f57a5b0e518d1b34420e3c85cd286dd31fae8ab31de35fe2152b29",
    "postgres.sql.gz": "c556924a1a7a624d4146752901f69ddaf262f2c2735942d20943564b2e7b3d95",
    "receipts.json": "715a93cb773c51ee9799de060b4ef0b6e21bcc6615c7a92e1effc2267ebff602",
    "rooms.json": "069e43d2aba0aa88e30ca8a948bc51e52bbb90272405dc2c6070b45c50e773ed",
    "sealed.json": "d83e24f548f0032bb04e3ac76bafd100a9309a19e036ffe1cab760662cd2c32b",
  },
};

test.each(Object.entries(HASHES))("%s is as it was first committed", (folder, hashes) => {
  const files = readdirSync(folder, { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => statSync(`${folder}/${name}`).isFile());
  const hashOf = (name) =>
    createHash("sha256")
      .update(readFileSync(`${folder}/${name}`))
      .digest("hex");
  expect(Object.fromEntries(files.map((name) => [name, hashOf(name)]))).toEqual(hashes);
});
