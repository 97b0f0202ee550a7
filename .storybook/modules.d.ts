declare module 'virtual:custom-elements' {
  const manifest: import('custom-elements-manifest/schema.js').Package;
  export default manifest;
}

declare module '*.css';

declare module '*.mdx' {
  const page: import('react').ComponentType;
  export default page;
}
