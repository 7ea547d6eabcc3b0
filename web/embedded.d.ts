/** Modules that scripts/bundle.js supplies. */
declare module 'embedded:wasm' {
  /** dist/nonattack.wasm, in base 64. For browsers it is gzipped first. */
  const text: string;
  export default text;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}

declare module 'embedded:platform' {
  /** From solver/platform-node.ts or platform-web.ts. */
  export const platform: import('./solver/messages.ts').Platform;
}

declare module 'embedded:*.css' {
  const css: string;
  export default css;
}

/** Messages in Fluent, without their comments. */
declare module '*.ftl' {
  const messages: string;
  export default messages;
}
