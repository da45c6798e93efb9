// Kept apart from the schemas, so that a page can use these without loading a validator.

/** Who may open rooms, events and clubs. */
export const OPENERS = ["anyone", "members"] as const;
export type Openers = (typeof OPENERS)[number];

export const PEOPLE_FILTERS = ["operators", "members", "banned"] as const;
export type PeopleFilter = (typeof PEOPLE_FILTERS)[number];

export const MAX_NOTICE_LENGTH = 300;
