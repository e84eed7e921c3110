declare module 'emscripten-engine' {
  export interface Engine {
    _adjutant_answer(): number;
    FS: {
      mkdirTree(path: string): void;
      chdir(path: string): void;
      writeFile(path: string, content: Uint8Array | string): void;
      readFile(path: string): Uint8Array;
      unlink(path: string): void;
    };
  }
  export default function start(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
    print(line: string): void;
  }): Promise<Engine>;
}
