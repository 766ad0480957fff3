/** Something that cannot be done, with a message for people. Any other exception is a bug of ours. */
export class Refusal extends Error {}
