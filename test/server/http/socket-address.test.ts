import { expect, test } from "vitest";
import { socketAddress } from "../../../server/http/socket-address.ts";

test.each([
  ["https://mahjong.example", undefined, "mahjong.example/server/1"],
  ["https://mahjong.example", "https://other.example", "other.example/server/1"],
  ["http://localhost:8080", undefined, "inner:8080/server/1"],
  [undefined, undefined, "inner:8080/server/1"],
])("with the public URL %s, a client from %s opens its socket at %s", (publicUrl, origin, address) => {
  expect(socketAddress("/server/1", { host: "inner:8080", origin }, publicUrl)).toBe(address);
});
