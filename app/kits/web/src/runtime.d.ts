/** What Emscripten makes of libdurative: see CMakeLists.txt. */
export interface Runtime {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  addFunction(callback: (...addresses: number[]) => number, signature: string): number;
  removeFunction(callback: number): void;
  [exported: `_${string}`]: (...values: (number | bigint)[]) => number;
}

export default function start(): Promise<Runtime>;
