/** Resolves when the page can be seen, so that a hidden one asks the server for nothing. */
export async function untilVisible(): Promise<void> {
  while (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}
