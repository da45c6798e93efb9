/** What everyone may be told of the operator's choices. */
export const access = {
  access: {
    notice: "From the server's operator",
    membersOnly: "On this server only members may open a room, an event or a club.",
    stillJoin: "You can join one by its link, or take a seat in an open room.",
    register: "Register my name",
    askOperator: (who: string) => `To become a member, tell the operator that you are ${who}.`,
    operatorPage: "Operator",
  },
};
