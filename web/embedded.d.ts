/** Modules that scripts/build.js supplies. */
declare module 'embedded:wasm' {
  /** dist/nonattack.wasm, deflated, in base 64. */
  const text: string;
  export default text;
}

declare module 'embedded:worker' {
  const source: string;
  export default source;
}

declare module 'embedded:platform' {
  /** From platform-node.ts or platform-web.ts. */
  export const platform: import('./protocol.ts').Platform;
}
