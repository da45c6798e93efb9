import type { JSX } from "preact";
import type { OperatorLogEntry } from "../../../shared/protocol/operator.ts";
import { operator } from "../../i18n/operator.ts";
import { dateTime } from "../../ui/format.ts";
import { PersonLink } from "./names.tsx";
import { PagedList } from "./PagedList.tsx";

export function ActLog(): JSX.Element {
  const words = operator.log;
  return (
    <PagedList<OperatorLogEntry> list="log">
      {({ number, at, act, by, person, ref, from, text }) => (
        <li key={number}>
          <div>
            <div class="operator-line">
              <b>{words.acts[act]}</b>
              {person && <PersonLink person={person} />}
              {ref && <code>{ref}</code>}
            </div>
            {text && <p>{from ? `${from} → ${text}` : text}</p>}
            <small>
              {dateTime(at)} · {by ? <PersonLink person={by} /> : words.command}
            </small>
          </div>
        </li>
      )}
    </PagedList>
  );
}
