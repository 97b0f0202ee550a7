/** A test that emulates media, which Firefox's driver cannot do. */
export const itWithMedia = navigator.userAgent.includes('Firefox') ? it.skip : it;
