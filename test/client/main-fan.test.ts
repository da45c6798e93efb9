import { expect, test } from "vitest";
import { mainFan } from "../../client/ui/main-fan.ts";

test("a hand is named by its largest fan, however many flowers it has", () => {
  const fan = [
    { id: "all-chows", points: 2 },
    { id: "outside-hand", points: 4 },
    { id: "flower-tiles", points: 5 },
  ];
  expect(mainFan({ fan }).id).toBe("outside-hand");
});
