import { XipaiError } from "../../shared/base/errors.ts";
import { listPeople, type RegisteredPerson } from "../people/register.ts";
import type { Database } from "../store/database.ts";

/** By their id, its first six digits, or the address of their profile. */
export async function findPerson(db: Database, given: string): Promise<RegisteredPerson> {
  const [typed] = /\b[0-9a-f]{6,32}(?=\/?$)/.exec(given.trim().toLowerCase()) ?? [];
  const [found, another] = (await listPeople(db)).filter(({ id }) => typed && id.startsWith(typed));
  if (!found) throw new XipaiError("bad-input", 'Nobody has that id. "xipai people NAME" finds it.');
  if (another) throw new XipaiError("bad-input", "Several ids start so. Give the whole id.");
  return found;
}
