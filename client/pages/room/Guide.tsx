import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HandView } from "../../../shared/game/view.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Lesson } from "../learn/Lesson.tsx";
import type { HandHints } from "./Hints.tsx";
import type { RoomContext } from "./room-context.ts";

type Topic = keyof typeof t.lessons;

/** Explains each thing once, as it first comes up. There is no clock, so the table waits. */
export function Guide({
  room: { prompt },
  view,
  hints,
}: {
  room: RoomContext;
  view: HandView;
  hints: HandHints;
}): JSX.Element | null {
  const [taught, setTaught] = useState<readonly Topic[]>([]);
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
  const done = (): void => setTaught([...taught, topic]);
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
