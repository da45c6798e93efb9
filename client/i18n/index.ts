import type { Strings } from "./en/index.ts";

export const LANGUAGE_NAMES = { en: "English", zh: "中文" } as const;
export type Language = keyof typeof LANGUAGE_NAMES;

function chosenLanguage(): string {
  try {
    return JSON.parse(localStorage.getItem("xipai.language") ?? '""');
  } catch {
    return "";
  }
}

const preferred = [chosenLanguage(), ...navigator.languages].find((tag) => /^(en|zh)\b/.test(tag));
export const language: Language = preferred?.startsWith("zh") ? "zh" : "en";
document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";

/** Every string of the interface. Only the language in use is loaded. */
export const t: Strings =
  language === "zh" ? (await import("./zh/index.ts")).zh : (await import("./en/index.ts")).en;
