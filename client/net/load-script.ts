const RELOADED = "xipai.reloaded";
const QUIET_MS = 30_000;

/**
 * Loads a part of the program. A browser never asks again for a module that has failed, and an upgrade renames them
 * all, so the cure is to reload the page: once, after which the failure is the caller's to show.
 */
export async function loadScript<T>(load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    // The history entry survives a reload, even where storage is switched off.
    if (Date.now() - (history.state?.[RELOADED] ?? 0) < QUIET_MS) throw error;
    history.replaceState({ [RELOADED]: Date.now() }, "");
    location.reload();
    return new Promise(() => {});
  }
}
