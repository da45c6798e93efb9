import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandView } from "../../../shared/game/view.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { load, save } from "../../storage/saved.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lesson } from "../learn/Lesson.tsx";
import type { HandHints } from "./Hints.tsx";
import type { RoomContext } from "./room-context.ts";

export const GUIDED = new URLSearchParams(location.search).has("guide");

type Topic = keyof typeof t.lessons;

/** Explains each thing once, as it first comes up. There is no clock, so the table waits. */
export function Guide({
  room: { prompt },
  game,
  view,
  hints,
}: {
  room: RoomContext;
  game: GameView;
  view: HandView;
  hints: HandHints;
}): JSX.Element | null {
  const [taught, setTaught] = useState(() => {
    const saved = load<{ game?: string; taught: Topic[] }>("guide", { taught: [] });
    return saved.game === game.id ? saved.taught : [];
  });
  const offers = (wanted: string): boolean =>
    prompt?.type === "move" && prompt.options.some(({ type }) => type === wanted);
  const due: [Topic, boolean][] = [
    ["goal", true],
    ["minimum", true],
    ["turn", true],
    ["claims", offers("pass")],
    ["waiting", hints.marks.size > 0],
    ["payment", offers("win")],
  ];
  const [topic] = due.find(([name, now]) => now && !taught.includes(name)) ?? [];
  if (!topic || view.result) return null;
  const done = (): void => {
    setTaught([...taught, topic]);
    save("guide", { game: game.id, taught: [...taught, topic] });
  };
  return (
    <Dialog key={topic} title={t.lessons[topic].title} onClose={done}>
      <Lesson topic={topic} />
      <div class="row end footer">
        <button type="button" class="primary" onClick={done}>
          {t.shuffle.understood}
        </button>
      </div>
    </Dialog>
  );
}
