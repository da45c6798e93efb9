/** What everyone may be told of the operator's choices. */
export const access = {
  access: {
    notice: "From the server's operator",
    readAll: "Read",
    membersOnly: "Only members of this server may open a room, an event or a club.",
    stillJoin: "You can join one by its link, or take a seat in an open room.",
    register: "Register my name",
    askOperator: (who: string) =>
      `To become a member of this server, tell the operator that you are ${who}, or ask them to recognise your club.`,
    operatorPage: "Operator",
  },
};
