import { expect, test } from "vitest";
import { SIGNER } from "../support/record.ts";
import { answerChanges } from "./compare.ts";

const json = (value, status = 200) => ({ status, type: "application/json", body: JSON.stringify(value) });
const csv = (body) => ({ status: 200, type: "text/csv", body });
const text = (body) => ({ status: 200, type: "text/plain", body });
const signed = (record) => SIGNER.sign("record", record);

test.each([
  ["a new field", json({ a: [{ b: null }] }), json({ c: 1, a: [{ b: null, d: 2 }] })],
  ["a new last column", csv("a,b\r\n1,\r\n"), csv("a,b,c\r\n1,,3\r\n")],
  ["a record that gains a field, signed anew", json(signed({ a: 1 })), json(signed({ a: 1, b: 2 }))],
  ["another day of last use", json({ usedOn: "2026-04-06" }), json({ usedOn: "2027-01-01" })],
  ["another last digit of a fraction", json(0.3), json(0.1 + 0.2)],
  ["a refusal in other words", json({ code: "a", message: "b" }, 400), json({ code: "a" }, 400)],
])("%s is allowed", (_, old, now) => {
  expect(answerChanges(old, now)).toEqual([]);
});

test.each([
  ["a lost field", json({ a: null }), json({})],
  ["another value", json({ a: [{ b: 1 }] }), json({ a: [{ b: "1" }] })],
  ["another fraction", json(0.3), json(0.300001)],
  ["no day of last use", json({ usedOn: "2026-04-06" }), json({})],
  ["a lost signature", json(signed({ a: 1 })), json({ a: 1 })],
  ["the signature of another record", json(signed({ a: 1 })), json({ ...signed({ a: 2 }), a: 1 })],
  ["another value, signed anew", json(signed({ a: 1 })), json(signed({ a: 2 }))],
  ["a longer list", json([1]), json([1, 2])],
  ["another order", json([1, 2]), json([2, 1])],
  ["a list for an object", json({}), json([])],
  ["another status", json({}), json({}, 201)],
  ["another code", json({ code: "a" }, 400), json({ code: "b" }, 400)],
  ["another type", csv("a"), text("a")],
  ["another file name", { ...text("a"), disposition: "a.txt" }, text("a")],
  ["a column in the middle", csv("a,b\r\n"), csv("a,c,b\r\n")],
  ["a longer last cell", csv("a,1\r\n"), csv("a,12\r\n")],
  ["a new row", csv("a\r\n"), csv("a\r\n1\r\n")],
  ["a lost byte order mark", csv("\ufeffa\r\n"), csv("a\r\n")],
  ["more text", text("a\r\n"), text("a,b\r\n")],
])("%s is reported", (_, old, now) => {
  expect(answerChanges(old, now)).not.toEqual([]);
});
