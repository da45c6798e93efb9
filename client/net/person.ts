// Becoming a person, and signing in as one.
import { XipaiError } from "../../shared/base/errors.ts";
import { MAX_CLAIMS } from "../../shared/protocol/constants.ts";
import type { Account, Identity } from "../../shared/protocol/people.ts";
import { t } from "../i18n/index.ts";
import { forgetIdentity, savedIdentity, saveIdentity } from "../storage/identity.ts";
import { savedEvents, savedGames, saveName, seatTokens } from "../storage/saved.ts";
import { request } from "./api.ts";

/** The first of each that the browser's own description has. Most name their ancestors too. */
const BROWSERS = {
  Edg: "Edge",
  Firefox: "Firefox",
  MicroMessenger: "WeChat",
  Chrome: "Chrome",
  Safari: "Safari",
};
const SYSTEMS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  Windows: "Windows",
  Mac: "Mac",
  Linux: "Linux",
};

function deviceLabel(): string | undefined {
  const named = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([word]) => navigator.userAgent.includes(word))?.[1];
  return [named(BROWSERS), named(SYSTEMS)].filter(Boolean).join(" · ") || undefined;
}

/** Makes this browser a person if it is none yet, and gives them the name that was typed, if one was. */
export async function ensurePerson(typed: string): Promise<void> {
  const name = typed.trim() === t.lobby.guest ? "" : typed.trim();
  const known = savedIdentity();
  if (!known) keep(await request("/people", { name: name || t.lobby.guest, device: deviceLabel() }));
  else if (name && name !== known.name) await rename(known, name);
  // A claim that fails must not stop play, and the next call tries again.
  await claimOldTokens().catch(() => {});
}

/** Before taking a seat. Someone whom the server cannot add just now plays as a guest, and only a guest needs to send a name. */
export async function personOrGuestName(typed: string): Promise<string | undefined> {
  try {
    await ensurePerson(typed);
    return undefined;
  } catch (error) {
    if (error instanceof XipaiError && error.reason === "people-per-address")
      return typed.trim() || t.lobby.guest;
    throw error;
  }
}

async function rename({ id }: Identity, name: string): Promise<void> {
  noteAccount(await request<Account>(`/people/${id}`, { name }, "PATCH"));
}

/** Keeps this browser's copy of the name up to date. */
export function noteAccount(account: Account): Account {
  const identity = savedIdentity();
  if (identity?.id === account.id && identity.name !== account.name) {
    saveIdentity({ ...identity, name: account.name });
    saveName(account.name);
  }
  return account;
}

/** With the code of a link, or a recovery code. */
export async function signIn(code: string): Promise<void> {
  const before = savedIdentity();
  const identity = await request<Identity>("/sign-in", { code, device: deviceLabel() });
  // A key that nobody holds any more should not stay in its person's list of devices.
  if (before) await signOut().catch(() => {});
  if (before && before.id !== identity.id) forgetIdentity();
  keep(identity);
  await claimOldTokens().catch(() => {});
}

/** Only on the server. */
async function signOut(): Promise<void> {
  const { id, devices } = await request<Account>("/me");
  await request(`/people/${id}/devices/${devices.find(({ current }) => current)?.id}`, {}, "DELETE");
}

function keep(identity: Identity): void {
  saveIdentity({ ...identity, earlierGames: savedGames().length > 0 });
  saveName(identity.name === t.lobby.guest ? "" : identity.name);
}

async function claimOldTokens(): Promise<void> {
  const identity = savedIdentity();
  if (!identity || identity.claimed) return;
  const seats = seatTokens();
  const events = savedEvents().flatMap(({ id, hostToken, entered }) =>
    [hostToken, entered?.token].flatMap((token) => (token ? { eventId: id, token } : [])),
  );
  for (const [kind, held] of Object.entries({ events, seats })) {
    for (let start = 0; start < held.length; start += MAX_CLAIMS)
      await request(`/people/${identity.id}/claims`, { [kind]: held.slice(start, start + MAX_CLAIMS) });
  }
  saveIdentity({ ...identity, claimed: true });
}
