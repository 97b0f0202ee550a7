/** An `it` that runs only with THOROUGH=1, as in .ci/run. The runner's page passes that on. */
export const slowIt = document.body.hasAttribute('data-thorough') ? it : it.skip;
