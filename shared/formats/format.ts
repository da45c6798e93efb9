export const RECEIPT_FORMAT = "xipai-receipt";

/** What a file can hold. `walls` is any list of bare walls. */
export type FileFormat =
  "xipai" | "tziakcha" | "botzone" | "organisers" | "tenhou" | "mahjong-soul" | "walls";
