import { newOperatorCode } from "../../server/operator/roles.ts";
import { openDatabase } from "../../server/store/database.ts";
import { personAt } from "./people.ts";

/** As a command would, beside the server. */
export async function withDatabase(place, use) {
  const db = await openDatabase(place);
  try {
    return await use(db);
  } finally {
    await db.destroy();
  }
}

export async function operatorAt(url, place, name = "Olive") {
  const person = await personAt(url, name);
  await person.post("/operator/link", { code: await withDatabase(place, newOperatorCode) });
  return person;
}
