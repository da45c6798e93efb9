import { FAN, FAN_IDS, type FanId } from "../../../shared/scoring/fan.ts";
import { OTHER_NAMES, USUAL_CHARACTERS, USUAL_WORDS } from "./fan-names.ts";

const ENGLISH_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen".split(
  " ",
);
const ENGLISH_POINTS: Readonly<Record<string, number>> = {
  sixteen: 16,
  "twenty four": 24,
  "thirty two": 32,
  "forty eight": 48,
  "sixty four": 64,
  "eighty eight": 88,
};
const CHINESE_DIGITS = "〇一二三四五六七八九";
const NUMBER = `\\d+|[${CHINESE_DIGITS}十两]+|\\b(?:${[...Object.keys(ENGLISH_POINTS), ...ENGLISH_NUMBERS].join("|")})`;
const POINTS = new RegExp(`(${NUMBER}) ?(?:(?:points?|pts?|fans?|faan)\\b|番种?|分)`);

/** The fan that fit every word, by name, meaning or points. One that is called exactly that comes first. */
export function searchFan(query: string, meaningOf: (id: FanId) => string): FanId[] {
  const asked = simplify(query);
  const [, amount] = POINTS.exec(asked) ?? [];
  const words = asked.replace(POINTS, " ").split(" ").filter(Boolean);
  // A number alone is points, if any fan has so many.
  const alone = numberOf(words.join(" "));
  if (FAN_IDS.some((id) => FAN[id].points === alone)) return FAN_IDS.filter((id) => FAN[id].points === alone);

  const found = FAN_IDS.filter((id) => {
    if (amount && FAN[id].points !== numberOf(amount)) return false;
    const names = namesOf(id).join(" ");
    const text = `${names} ${simplify(meaningOf(id))}`;
    return words.every((word) =>
      /^\d\d?$/.test(word)
        ? FAN[id].points === Number(word) || names.split(" ").includes(spelledOut(word))
        : text.includes(singular(spelledOut(word))),
    );
  });
  const isCalledThat = (id: FanId): number => Number(namesOf(id).includes(words.map(spelledOut).join(" ")));
  return found.toSorted((a, b) => isCalledThat(b) - isCalledThat(a));
}

function namesOf(id: FanId): string[] {
  return [FAN[id].name, FAN[id].chinese, ...(OTHER_NAMES[id]?.split(", ") ?? [])].map(simplify);
}

/** One spelling for each character and word, with single spaces for punctuation. */
function simplify(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("honour", "honor")
    .replaceAll("廿", "二十")
    .replace(/\p{Script=Han}/gu, (character) => USUAL_CHARACTERS.get(character) ?? character)
    .replace(
      /([a-z]+?)(s?)\b/g,
      (_, word: string, plural: string) => (USUAL_WORDS.get(word) ?? word) + plural,
    )
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

const singular = (word: string): string => word.replace(/(?<=[a-z]{3})s$/, "");

/** 13 as "thirteen", and 13幺 as 十三幺. */
function spelledOut(word: string): string {
  if (/^\d+$/.test(word)) return ENGLISH_NUMBERS[Number(word)] ?? word;
  return word.replace(/(?<!\d)\d\d?(?!\d)/g, (digits) => inChinese(Number(digits)));
}

function inChinese(amount: number): string {
  const [tens, units] = [Math.floor(amount / 10), amount % 10];
  return `${tens > 1 ? CHINESE_DIGITS[tens] : ""}${tens > 0 ? "十" : ""}${units > 0 ? CHINESE_DIGITS[units] : ""}`;
}

function numberOf(text: string): number | undefined {
  if (/^\d+$/.test(text)) return Number(text);
  if (ENGLISH_NUMBERS.includes(text)) return ENGLISH_NUMBERS.indexOf(text);
  if (Object.hasOwn(ENGLISH_POINTS, text)) return ENGLISH_POINTS[text];
  return FAN_IDS.map((id) => FAN[id].points).find((points) => inChinese(points) === text.replace("两", "二"));
}
