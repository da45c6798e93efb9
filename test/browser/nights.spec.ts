// Events as their hosts and entrants see them. Whoever need not have a page is an SDK client.
import { expect } from "@playwright/test";
import { nightAt, openNight } from "../support/night.ts";
import { clientAt } from "../support/people.ts";
import { button, nextDuty, playHand, test, withoutAnimation } from "./fixtures.ts";

withoutAnimation();
test.use({ outages: true });

const PHONE = { width: 390, height: 844 };
const link = (page, name) => page.getByRole("link", { name, exact: true });
const rowOf = (table, name) => table.getByRole("row").filter({ hasText: name });
const overflowOf = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

async function join(page, eventId, name, action = "Join the event") {
  await page.goto(`/event/${eventId}`);
  await page.getByLabel("Your name").fill(name);
  await button(page, action).click();
  await page.getByText(`You have joined as ${name}`).waitFor();
}

test("a night of six has a no-show, a substitute, a penalty and a restart, and a second night makes a season", async ({
  page: host,
  stranger: sue,
  server,
}) => {
  const identity = await clientAt(server.url).post("/people", { name: "Hana" });
  const hana = clientAt(server.url, identity);
  const club = await hana.post("/clubs", { name: "Riverside" });
  const season = await hana.post(`/clubs/${club.id}/seasons`, { title: "Spring" });
  const settings = { title: "Night 1", settings: { hands: 1, clock: "relaxed" } };
  const { eventId } = await hana.post(`/seasons/${season.id}/nights`, settings);
  const night = nightAt(() => server.url, eventId, { key: hana.key });
  const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Ghost"];
  for (const name of names) await night.enter(name);
  await host.addInitScript((person) => localStorage.setItem("xipai.person", JSON.stringify(person)), {
    ...identity,
    claimed: true,
  });
  await host.setViewportSize(PHONE);

  await host.goto(`/event/${eventId}/desk`);
  await button(host, "Preview the seating").click();
  const chairs = host.locator("button.seat bdi");
  await expect(chairs).toHaveCount(8);
  const drawn = await chairs.allTextContents();
  for (const chair of [0, 4]) await chairs.nth(chair).click();
  await expect(chairs).toHaveText(drawn.with(0, drawn[4]).with(4, drawn[0]));
  await button(host, "Start round 1").click();
  await button(host, "Pause all").click();
  await button(host, "Resume all").waitFor();
  expect(await overflowOf(host)).toBe(0);
  const { table: ghostsTable } = await night.seatOf(5);
  expect((await night.seatOf(names.indexOf(drawn[0]))).table).toBe(2);

  await join(sue, eventId, "Sue", "Join as a reserve");
  const desk = host.getByRole("region", { name: `Table ${ghostsTable}` });
  await button(desk, "More").click();
  await desk.getByLabel("Seat").selectOption(String((await night.seatOf(5)).player));
  await desk.getByLabel("Goes to").selectOption("6");
  await button(desk, "Substitute").click();
  await sue.getByText("The referee has paused this table").waitFor();

  await button(sue, "Call the referee").click();
  await expect(host.getByText(`Sue calls the referee to table ${ghostsTable}`)).toBeVisible();
  await host.getByLabel("Answer").fill("One minute");
  await button(host, "Answer").click();
  await expect(sue.getByText("One minute")).toBeVisible();

  // The first answer is lost, and the server dies. Pressing again gives no second penalty.
  await host.getByLabel("Penalties").check();
  await host.locator("select[name=number]").selectOption({ label: "Sue" });
  await host.getByLabel("Table points off").fill("0.5");
  await host.getByLabel("Reason").fill("<b>Late</b>");
  await host.route("**/acts", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(host, "Give a penalty").click();
  await host.locator(".act-form").getByRole("alert").waitFor();
  await server.stop("SIGKILL");
  await server.restart();
  await button(host, "Give a penalty").click();
  await expect(host.getByLabel("Reason")).toHaveValue("");
  await expect(host.locator(".penalties li")).toHaveText([/Sue.*0\.5 table points.*<b>Late<\/b>/]);

  const others = await Promise.all([0, 1, 2, 3, 4].map((number) => night.sit(number)));
  const playing = Promise.all(others.map((guest) => guest.autoplay()));
  await host.getByLabel("Tables").check();
  await button(host, "Resume all").click();
  await expect(sue.locator(".referee-news")).toContainText("<b>Late</b>");
  await night.act({ type: "penalty", number: 6, score: 10, reason: "Slow" });
  await expect(sue.locator(".referee-news")).toContainText("Slow");
  await night.act({ type: "take-back", penalty: (await night.get()).logSize, reason: "Misheard" });
  await expect(sue.locator(".referee-news")).toContainText("(−10 score) has been taken backMisheard");
  await button(sue.locator(".referee-news"), "Got it").click();
  await playHand(sue);
  await playing;
  await night.until(({ status }) => status, "finished");
  const { points, player } = await night.seatOf(6);
  const earned = Number(points[player].toFixed(2));
  await expect(sue.getByText(`Your table points for this round: ${earned}`)).toBeVisible();
  await expect(button(sue, "✓ Proved")).toBeVisible();
  await button(sue, "Back to the event").click();
  await sue.setViewportSize(PHONE);
  const standings = sue.getByRole("table", { name: "Standings" });
  const net = Number((points[player] - 0.5).toFixed(2));
  await expect(rowOf(standings, "Ghost").getByRole("cell")).toContainText(["", "absent", /^0$/, /^0$/]);
  await expect(rowOf(standings, "Sue").getByRole("cell").nth(2)).toHaveText(String(net).replace("-", "−"));
  expect(await overflowOf(sue)).toBe(0);
  await sue.getByRole("heading", { name: "Log" }).click();
  await expect(sue.locator(".event-log")).toContainText(
    `Hana named Sue to replace Ghost at table ${ghostsTable}`,
  );

  await link(host, "Back to the event").click();
  await button(host, "Same again").click();
  await button(host, "Open it").click();
  await expect(host.getByRole("heading", { level: 1 })).toHaveText("Night 2");
  const secondId = host.url().split("/").at(-1);
  const second = nightAt(() => server.url, secondId, { key: hana.key });
  await join(sue, secondId, "Sue");
  for (const name of ["Ann", "Bo", "Ghost"]) await second.enter(name);
  await link(host, "Referee's desk").click();
  await button(host, "Preview the seating").click();
  // The tick comes while the swap is unanswered.
  let answerSwap;
  const held = new Promise((resolve) => {
    answerSwap = resolve;
  });
  await host.route("**/acts", async (route) => {
    if (route.request().postData().includes("swap")) await held;
    await route.continue();
  });
  for (const chair of [0, 1]) await chairs.nth(chair).click();
  await host.getByLabel("Real tiles").click();
  answerSwap();
  await expect(host.getByLabel("Real tiles")).toBeChecked();
  await button(host, "Start round 1").click();
  await button(host, "Enter scores").click();
  const scoreOf = (name) => host.getByRole("dialog").getByRole("textbox", { name });
  for (const [name, score] of Object.entries({ Sue: "４０", Ghost: "8", Ann: "16", Bo: "−30" }))
    await scoreOf(name).fill(score);
  await button(host, "Plus or minus for Ann").click();
  await expect(host.getByText("Sum: +2")).toBeVisible();
  await expect(button(host, "Save the scores")).toBeDisabled();
  await scoreOf("Bo").fill("1.5");
  await expect(host.getByRole("alert")).toHaveText("Enter a whole number from −9999 to 9999.");
  await scoreOf("Bo").fill("");
  await button(host, "Fill in −32").click();
  await host.getByText("Someone did not come").click();
  await host.getByLabel("Ghost was absent").check();
  await button(host, "Save the scores").click();
  await expect(sue.getByText("The event is over.")).toBeVisible();
  const ghost = rowOf(sue.getByRole("table").first(), "Ghost");
  await expect(ghost).toContainText("absent");
  await button(host, "Correct scores").click();
  await host.getByLabel("Ghost was absent").uncheck();
  await button(host, "Save the scores").click();
  await expect(ghost.locator(".total")).toHaveText("2");

  await link(sue, "Spring").click();
  const totalOf = (name) => rowOf(sue.getByRole("table").first(), name).locator(".total");
  await expect(totalOf("Sue")).toHaveText(String(Number((net + 4).toFixed(2))));
  await expect(totalOf("Ghost")).toHaveText("2");
});

test("someone who was replaced is led back, and reaches their next table from one that they watch", async ({
  page,
  server,
}) => {
  const night = await openNight(() => server.url, { rounds: 2, settings: { hands: 1 } }, ["Bo"]);
  await join(page, night.eventId, "Ann");
  await night.start(1);
  const { roomId, player } = await night.seatOf(1);
  await page.getByText("Play starts when everyone is here").waitFor();
  // A host who is at a table hears a call there.
  await night.act({ type: "cohost", number: 1 });
  await night.act({ type: "call" }, night.people[0]);
  await page.getByText("Bo calls the referee to table 1").waitFor();
  await expect(link(page, "Referee's desk")).toBeVisible();
  await night.act({ type: "substitute", round: 1, table: 1, player, number: null });
  await page.getByRole("heading", { name: "A substitute has taken your seat" }).waitFor();
  await link(page, "Watch").click();
  await page.getByText("Play starts when everyone is here").waitFor();
  expect(page.url()).toContain(roomId);
  await (await night.sit(0)).autoplay();
  await night.until(({ status }) => status, "waiting");
  await night.start(2);
  await page.getByRole("heading", { name: "Round 2 · Table 1" }).waitFor();

  // As for someone who was offline until their last table had closed.
  await page.route("**/matchmake/**", (route) =>
    route.fulfill({ status: 404, json: { code: "not-found", message: "No such room." } }),
  );
  await page.goto(`/room/${roomId}`);
  await page.getByRole("heading", { name: "This room has closed" }).waitFor();
  await expect(page.getByText("Round 2: you are at table 1.")).toBeVisible();
});

test("a late substitute's boards raise no alarm, and joining again or reading elsewhere costs no value", async ({
  page,
  server,
}) => {
  const settings = { hands: 1, duplicate: true, clock: "relaxed" };
  const night = await openNight(() => server.url, { rounds: 2, settings }, ["Bo"]);
  await night.start(1);
  const bo = await night.seatOf(0);
  await page.addInitScript(() => delete crypto.getRandomValues);
  await join(page, night.eventId, "Ann");
  const saved = () => page.evaluate(() => JSON.parse(localStorage.getItem("xipai.events"))[0].entry);
  const entry = await saved();
  page.on("dialog", (dialog) => dialog.accept());
  await button(page, "Withdraw").click();
  await button(page, "Join the event").click();
  await page.getByText("You have joined as Ann").waitFor();
  expect(await saved()).toEqual(entry);
  await expect(page.locator(".standings bdi")).toHaveText(["Bo", "Ann"]);

  await night.act({ type: "substitute", round: 1, table: bo.table, player: bo.player, number: 1 });
  await nextDuty(page);
  await playHand(page);
  await night.until(({ status }) => status, "waiting");
  await button(page, "Back to the event").click();
  const { tables } = (await night.get()).played[0];
  const [own, other] = [tables[bo.table - 1], tables[2 - bo.table]].map(({ scores }) => scores[bo.player]);
  const outcome = ["lost", "tied", "won"][Math.sign(own - other) + 1];
  await expect(page.locator(".board-comparison .badge")).toHaveText([
    { lost: "lost to", tied: "tied with", won: "beat" }[outcome],
  ]);
  await page.locator(".verdicts .findings").first().waitFor();
  await expect(page.locator(".verdicts .failed")).toHaveCount(0);

  await page.goto(`/game/${bo.gameId}`);
  const earned = tables[bo.table - 1].points;
  await expect(page.locator("tfoot .place")).toHaveText(
    earned.map((own) => String(1 + earned.filter((other) => other > own).length)),
  );
  const shown = await page.locator("tfoot .outcome").filter({ hasText: "Table points" }).textContent();
  expect(shown).toContain(`Ann ${{ lost: 0, tied: 2, won: 4 }[outcome]}`);
  expect(shown.match(/\d+/g).map(Number)).toEqual(tables[bo.table - 1].points.toSorted((a, b) => b - a));
  await expect(link(page, "Back to the event")).toBeVisible();
  const revealed = page.waitForResponse("**/reveal");
  await night.start(2);
  expect((await revealed).ok()).toBe(true);
  await night.act({ type: "pause", round: 2 });
  await button(page, "Go to your table").click();
  await page.getByText("The referee has paused this table").waitFor();
  const { table, player } = await night.seatOf(1);
  await night.act({ type: "substitute", round: 2, table, player, number: null });
  await page.getByRole("heading", { name: "A substitute has taken your seat" }).waitFor();
});

test("each other button of the desk does what the log then says", async ({ page, server }) => {
  const settings = { rounds: 2, minutes: 30, checkIn: true, admission: true, settings: { clock: "relaxed" } };
  const night = await openNight(() => server.url, settings, ["Ann", "Bo", "Cy"]);
  await page.addInitScript((event) => localStorage.setItem("xipai.events", JSON.stringify([event])), {
    id: night.eventId,
    title: "Club night",
    hostToken: night.host.token,
  });
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(`/event/${night.eventId}/desk#people`);
  const person = (name) => page.getByRole("listitem").filter({ hasText: name });
  const dialog = page.getByRole("dialog");
  await button(person("Cy"), "Refuse").click();
  await button(page, "Admit all (2)").click();
  await button(person("Ann"), "Check in").click();
  await expect(person("Ann")).toContainText("checked in");
  await button(page, "More for Bo").click();
  await button(dialog, "Make a reserve").click();
  await expect(person("Bo")).toContainText("reserve");
  await button(dialog, "Make a co-host").click();
  await expect(person("Bo")).toContainText("reserve · co-host");
  await button(dialog, "Close").click();
  await page.getByLabel("Admission").click();
  await expect(page.getByLabel("Admission")).not.toBeChecked();

  await page.getByLabel("Tables").check();
  await button(page, "Start round 1").click();
  await night.until(({ status }) => status, "playing");
  const ann = await night.sit(0);
  await ann.until(() => ann.prompt?.type === "move");
  for (const name of ["Add time", /End after/, "Play on", "Substitute"]) {
    await button(page, "More for Table 1").click();
    await expect(dialog.getByRole("heading", { name: "Table 1" })).toBeFocused();
    await dialog.getByLabel("Seat").selectOption("1");
    await expect(dialog.getByLabel("Goes to")).toHaveValue("");
    await dialog.getByLabel("Goes to").selectOption("1");
    await button(dialog, name).click();
    await expect(dialog).toBeHidden();
  }
  await expect(page.getByRole("region", { name: "Table 1" })).toContainText(/3[1-5] min left/);
  await button(page, "Call off").click();
  await expect(button(page, "Call off")).toBeHidden();
  await page.getByLabel("Announce", { exact: true }).check();
  await page.getByLabel("Tell everyone").fill("Tea");
  await button(page, "Announce").click();
  await button(page, "Take it down").click();
  await night.until(({ announcement }) => announcement, undefined);
  await night.act({ type: "penalty", number: 0, score: 10, reason: "Slow" });
  await page.getByLabel("Penalties").check();
  await button(page, "Take back").click();
  await dialog.getByLabel("Reason").fill("My mistake");
  await button(dialog, "Take back").click();
  await page.getByLabel("People").check();
  await button(page, "Finish early").click();
  await page.getByLabel("Log").check();
  const said = [
    "removed Cy",
    "admitted Ann",
    "admitted Bo",
    "checked Ann in",
    "made Bo a reserve",
    "made Bo a co-host",
    "turned admission off",
    "started round 1",
    "added 5 minutes at table 1",
    "called the last hand at table 1",
    "let table 1 play on",
    "named Bo to replace a bot at table 1",
    "left a bot seated at table 1",
    "announced: “Tea”",
    "took the announcement down",
    "gave Ann a penalty in round 1 (−10 score): “Slow”",
    "took back a penalty given to Ann: “My mistake”",
    "gave up the remaining rounds",
  ];
  await expect(page.locator(".event-log li > span")).toHaveText(
    said.reverse().map((act) => `The host ${act}`),
  );
  await page.goBack();
  await expect(page.getByLabel("People")).toBeChecked();
});
