/** How a program reads its requests and writes its answers. Either kind may also keep running. */
export const MODES = ["json", "simple"] as const;
export type Mode = (typeof MODES)[number];

/** A program prints this line after an answer to be kept running, and is then sent only each new request. */
export const KEEP_RUNNING = ">>>BOTZONE_REQUEST_KEEP_RUNNING<<<";
