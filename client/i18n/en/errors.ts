import type { ErrorCode } from "../../../shared/base/errors.ts";

export const errors = {
  errors: {
    network: "The server cannot be reached. Try again in a moment.",
    describe: ({ message }: { code: ErrorCode; message: string }) => message,
  },
};
