import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_NIGHTS } from "../../../shared/protocol/club-limits.ts";
import type { NewSeason, SeasonListing } from "../../../shared/protocol/clubs.ts";
import { MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import { clubs } from "../../i18n/clubs.ts";
import { Choice, WholeNumber } from "../../ui/fields.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { FormDialog } from "./parts.tsx";

const DEFAULT_BEST = 8;

interface SeasonFormProps {
  readonly heading: string;
  /** What the fields start from. */
  readonly season: Pick<SeasonListing, "title" | "best">;
  readonly send: (season: NewSeason) => Promise<unknown>;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

export function SeasonForm({ heading, season, send, onClose, children }: SeasonFormProps): JSX.Element {
  const [title, setTitle] = useState(season.title);
  const [best, setBest] = useState(season.best ?? null);
  const words = clubs.seasons;
  return (
    <FormDialog title={heading} send={() => send({ title, best })} onClose={onClose}>
      <TextField label={words.name} longest={MAX_TITLE_LENGTH} value={title} onChange={setTitle} />
      <Choice
        label={words.counting}
        options={[false, true]}
        describe={(some) => (some ? words.bestOnly : words.all)}
        value={best !== null}
        onChange={(some) => setBest(some ? (season.best ?? DEFAULT_BEST) : null)}
      />
      {best !== null && (
        <WholeNumber label={words.howMany} max={MAX_NIGHTS} value={best} onChange={setBest} />
      )}
      {children}
    </FormDialog>
  );
}
