import type { Account } from "../../shared/protocol/people.ts";
import { noteAccount } from "../net/person.ts";
import { savedIdentity } from "../storage/identity.ts";
import { useApi } from "./hooks.ts";

/** It has no data in a browser that is no person. */
export const useAccount = (refreshMs?: number): ReturnType<typeof useApi<Account>> =>
  useApi(savedIdentity() && "/me", { refreshMs, parse: (json) => noteAccount(json as Account) });
