import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { exampleOf } from "../../../shared/scoring/examples.ts";
import { FAN, type FanId } from "../../../shared/scoring/fan.ts";
import { scoreHand } from "../../../shared/scoring/score.ts";
import { t } from "../../i18n/index.ts";
import { searchFan } from "./fan-search.ts";
import { HandPicture } from "./HandPicture.tsx";
import { LearnPage } from "./LearnPage.tsx";

export function FanReference(): JSX.Element {
  const [query, setQuery] = useState("");
  const linked = location.hash.slice(1);
  useEffect(() => document.getElementById(linked)?.scrollIntoView({ block: "center" }), []);
  const found = searchFan(query, t.fanMeaning);
  return (
    <LearnPage page="fan">
      <label class="field">
        {t.learn.search}
        <input type="search" value={query} onInput={(event) => setQuery(event.currentTarget.value)} />
      </label>
      <p class="hint" role="status">
        {query.trim() ? t.learn.found(found.length) : t.learn.fanIntro}
      </p>
      <div class="columns">
        {found.map((id) => (
          <FanCard key={id} id={id} linked={id === linked} />
        ))}
      </div>
    </LearnPage>
  );
}

function FanCard({ id, linked }: { id: FanId; linked: boolean }): JSX.Element {
  const { points, name, chinese, excludes } = FAN[id];
  const hand = exampleOf(id);
  const score = scoreHand(hand);
  const inEnglish = t.fanName(id) === name;
  return (
    <section id={id} class={`card fan-card ${linked ? "linked" : ""}`}>
      <div class="spread">
        <h2>
          {t.fanName(id)} <small lang={inEnglish ? "zh-Hans" : "en"}>{inEnglish ? chinese : name}</small>
        </h2>
        <span class="badge">{t.learn.points(points)}</span>
      </div>
      <p>{t.fanMeaning(id)}</p>
      <HandPicture hand={hand} />
      <p class="hint">
        {t.learn.exampleScores(
          score?.total ?? 0,
          score?.fan.map((fan) => `${t.fanName(fan.id)} ${fan.points}`) ?? [],
        )}{" "}
        {excludes && t.learn.excludes(excludes.map(t.fanName))}
      </p>
    </section>
  );
}
