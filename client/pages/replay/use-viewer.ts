import { useEffect, useState } from "preact/hooks";

interface Viewer {
  /** The query that it opens with, while it is shown. */
  readonly start?: string;
  /** Whether this page showed files before it was loaded again. */
  readonly hadFiles: boolean;
  show(start: string): void;
  hide(): void;
}

/** Going between the list of files and the viewer is a step that the browser's Back undoes, and the files are kept. */
export function useViewer(): Viewer {
  const [{ start, isShown }, setState] = useState({ start: "", isShown: false });
  const [hadFiles] = useState(history.state !== null);
  useEffect(() => {
    const follow = ({ state }: PopStateEvent): void =>
      setState((old) => ({ ...old, isShown: !state?.listsFiles }));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return {
    start: isShown ? start : undefined,
    hadFiles,
    show(start) {
      history.replaceState({ listsFiles: true }, "");
      history.pushState({}, "");
      setState({ start, isShown: true });
    },
    hide() {
      if (isShown) history.pushState({ listsFiles: true }, "");
      setState({ start, isShown: false });
    },
  };
}
