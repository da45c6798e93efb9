/** Names that Chinese writes in Latin letters too. */
const NAMES = /Xipai|Botzone|JSON|XML|PDF|SQLite|CSV|UTF-(8|16)|GBK|Excel|g?zip|PUBLIC_URL/g;

/** The English words and tile notation in a Chinese text, apart from what it quotes. */
export const latinIn = (text) =>
  text
    .replace(/“[^”]*”/g, "")
    .replace(NAMES, "")
    .match(/\d*[a-z]+/gi) ?? [];
