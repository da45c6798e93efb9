import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventAudit } from "../../../shared/protocol/clubs.ts";
import type { EventReport } from "../../../shared/protocol/events.ts";
import { modeOf } from "../../../shared/wall/shuffles.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { savedEvent } from "../../storage/saved.ts";
import { nameOf } from "../../ui/format.ts";
import { useApi } from "../../ui/hooks.ts";
import { LuckSummary } from "../../ui/LuckSummary.tsx";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { SeriesSummary } from "../../ui/SeriesSummary.tsx";
import { Waiting } from "../clubs/parts.tsx";

const REFRESH_MS = 30_000;
/** With more players than these, one has to be looked for. */
const FEW_PLAYERS = 8;

const words = clubs.audit;

export function EventAuditPage({ id }: { id: string }): JSX.Element {
  const { data: event, error: noEvent } = useApi<EventReport>(`/events/${id}`);
  const { data: audit, error, reload } = useApi<EventAudit>(`/events/${id}/audit`, { refreshMs: REFRESH_MS });
  // The server holds such an answer back for a while, so asking again at once is no busy loop.
  useEffect(() => void (audit?.read !== undefined && reload()), [audit]);
  if (!event || !audit) return <Waiting error={noEvent ?? error} />;

  const { hands, read, sealedHands, realTables, series, luck } = audit;
  const { shuffle } = event.settings;
  const isChosen = series?.verdict === "suspect" && !modeOf(shuffle).isUniform(shuffle);
  const scope = [
    series && words.covers(series.walls, hands),
    sealedHands > 0 && words.sealed(sealedHands),
    realTables > 0 && words.real(realTables),
    words.notProof,
  ];
  const back = (
    <a class="button small" href={`/event/${id}`}>
      {t.events.back}
    </a>
  );
  return (
    <Page title={words.link} lead={`${event.title} · ${t.shuffle.describe(shuffle)}`} actions={back}>
      <Problem text={error} />
      <Card title={t.mixing.title}>
        {read !== undefined && (
          <label class="field">
            {words.reading(read, hands)}
            <progress class="reading" value={read} max={hands} />
          </label>
        )}
        {read === undefined && !series && <p class="empty">{words.none}</p>}
        {series && <SeriesSummary series={series} note={isChosen ? words.chosen : undefined} />}
        <div class="hint">{scope.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}</div>
      </Card>
      {luck && <Luck luck={luck} me={event.you?.number ?? savedEvent(id)?.entered?.number} />}
    </Page>
  );
}

function Luck({ luck, me }: { luck: NonNullable<EventAudit["luck"]>; me?: number }): JSX.Element {
  const [first, setFirst] = useState(luck.players.find(({ number }) => number === me)?.number ?? -1);
  const players = luck.players.toSorted(
    (a, b) => Number(b.number === first) - Number(a.number === first) || b.luckierThan - a.luckierThan,
  );
  const choice = (
    <label class="field">
      {words.first}
      <select value={first} onChange={({ currentTarget }) => setFirst(Number(currentTarget.value))}>
        <option value={-1}>{words.luckiest}</option>
        {luck.players.map((player) => (
          <option key={player.number} value={player.number}>
            {nameOf(player)}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Card title={t.luck.title} actions={players.length > FEW_PLAYERS && choice}>
      <LuckSummary luck={{ ...luck, players }} nameOf={(name) => nameOf({ name })} />
      <p class="hint">{words.holders(Math.max(...players.map(({ hands }) => hands)))}</p>
    </Card>
  );
}
