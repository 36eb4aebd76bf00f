// Telling the user's own code from code that has come in a link, which needs a warning.

let writing = false;

export const isOwnCode = (): boolean => writing;

/** Runs a command with code that the user has written or chosen. */
export function asOwnCode<Value>(command: () => Value): Value {
  writing = true;
  try {
    return command();
  } finally {
    writing = false;
  }
}
