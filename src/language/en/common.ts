/** The words that any element may need. */
export const common = {
  loading: 'Loading',
  tryAgain: 'Try again',
  notLoaded: 'That could not be loaded. Check your connection, and try again.',
  notSaved: 'Your work is not being saved.',
};

export type CommonWords = Readonly<typeof common>;
