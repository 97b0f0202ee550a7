/** The words that any element may need. */
export const common = {
  loading: 'Loading',
  reload: 'Reload the page',
  notLoaded: 'That could not be loaded. Reload the page to try again.',
  notSaved: 'Your work is not being saved.',
};

export type CommonWords = Readonly<typeof common>;
