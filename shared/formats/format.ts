export const RECEIPT_FORMAT = "xipai-receipt";

/** What a file can hold. `walls` is any list of bare walls. */
export type FileFormat =
  "xipai" | "tziakcha" | "botzone" | "organisers" | "tenhou" | "mahjong-soul" | "walls";

/** What people give by mistake. */
export type OtherKind =
  | "empty"
  | "picture"
  | "pdf"
  | "archive"
  | "database"
  | "web-page"
  | "link"
  | "xml"
  | "table"
  | "json"
  | "receipt"
  | "tenhou-viewer";
