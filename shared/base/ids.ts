/** Anything else, such as a NUL, can be an error to the database, or lead a link astray. */
export const isId = (text: string): boolean => /^\w+$/.test(text);
