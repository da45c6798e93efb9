// Kept apart from the schemas, so that a page can use these without loading a validator.

export const MAX_CLUB_NAME_LENGTH = 40;
export const MAX_CLUB_MEMBERS = 500;
/** That one person is a member of. */
export const MAX_CLUBS = 20;
/** In one club. */
export const MAX_SEASONS = 50;
/** In one season. */
export const MAX_NIGHTS = 60;
