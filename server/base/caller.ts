/** The person whose key came with a request or a join. */
export interface Caller {
  readonly id: string;
  readonly name: string;
  /** The id of the device that holds that key. */
  readonly device: string;
}

/** What someone shows to be let into a seat or an event: a token, being a person, or both. */
export interface Credentials {
  readonly token?: string;
  readonly person?: string;
}
