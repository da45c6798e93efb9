import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { REVEALS, type Reveals } from "../../../shared/protocol/shares.ts";
import { language, t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { CloseRow, Dialog } from "../../ui/Dialog.tsx";
import { Choice } from "../../ui/fields.tsx";
import { describeError } from "../../ui/hooks.ts";
import { Problem } from "../../ui/Page.tsx";
import { SharedLink } from "../../ui/SharedLink.tsx";

interface ShareProps {
  readonly gameId: string;
  readonly number: number;
}

export function ShareHand(hand: ShareProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t.share.action}
      </button>
      {open && (
        <Dialog title={t.share.title} onClose={() => setOpen(false)}>
          <ShareForm {...hand} />
          <CloseRow onClose={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function ShareForm({ gameId, number }: ShareProps): JSX.Element {
  const [reveals, setReveals] = useState<Reveals>("hand");
  const [ids, setIds] = useState<Partial<Record<Reveals, string>>>({});
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    setProblem(undefined);
    request<{ id: string }>(`/games/${gameId}/hands/${number}/share`, { reveals }).then(
      ({ id }) => setIds((known) => ({ ...known, [reveals]: id })),
      (error: unknown) => setProblem(describeError(error)),
    );
  }, [reveals]);
  const id = ids[reveals];
  const words = t.share;
  return (
    <>
      <Choice<Reveals>
        label={words.reveals}
        options={REVEALS}
        describe={(option) => words.choices[option]}
        hint={words.hints[reveals]}
        value={reveals}
        onChange={setReveals}
      />
      <Problem text={problem} />
      {id && (
        <SharedLink label={words.link} path={`/hand/${id}${language === "en" ? "" : `?lang=${language}`}`} />
      )}
    </>
  );
}
