// The same plugin on a WordPress whose block editor is in a frame.
process.env.WORDPRESS = 'framed';
await import('./wordpress.test.js');

export {};
