// What the operator's choices refuse to others, and what is refused to an operator.

export const OPERATOR = {
  "operator-only": () => "Only an operator of this server can do that.",
  "unknown-operator-link": () =>
    "That link is wrong, has been used, or was left too long. The command on the server's machine prints another.",
  banned: ({ why }: { why?: string }) =>
    `The operator has banned you from this server.${why ? ` The reason given: ${why}` : ""}`,
  "closed-by-operator": () => "The server's operator has closed this room.",
  "members-only": () =>
    "Only members of this server may open a room, an event or a club. Its operator can make you one, or recognise your club and so everyone in it. Anyone can join by a link.",
  "operator-protected": () =>
    "An operator cannot be banned or erased. Take the role away first, with the command on the server's machine.",
  "own-rival": () =>
    "They are playing in your own rated game, or in an event that you have entered. Wait until their game ends, or ask another operator.",
  "name-in-room": ({ name }: { name: string }) =>
    `The name ${name} is already in use in a room where they sit. Choose another.`,
  "name-in-event": ({ name, title }: { name: string; title: string }) =>
    `Someone else in their event “${title}” is already called ${name}. Choose another name.`,
  "own-game": () => "You cannot close your own rated game, or a table of an event that you have entered.",
};
