import start, { type Engine } from 'emscripten-engine';
import { DESK, type FromWorker, type ToWorker } from './protocol';

let started: Promise<Engine> | undefined;

async function startFrom(base64: string): Promise<Engine> {
  const text = atob(base64);
  const zipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) zipped[i] = text.charCodeAt(i);
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream('gzip'));
  const code = await WebAssembly.compile(await new Response(stream).arrayBuffer());
  const engine = await start({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then(done),
    print: (line) => self.postMessage({ progress: Number(line) } satisfies FromWorker),
  });
  engine.FS.mkdirTree(DESK);
  engine.FS.chdir(DESK);
  return engine;
}

const bytesOf = (content: Uint8Array | string): Uint8Array =>
  typeof content === 'string' ? new TextEncoder().encode(content) : content;

function answer(engine: Engine, { call, removed, changed }: Exclude<ToWorker, { engine: string }>): FromWorker {
  const { FS } = engine;
  for (const name of removed) FS.unlink(DESK + name);
  for (const [name, content] of changed) {
    FS.mkdirTree(DESK + name.slice(0, name.lastIndexOf('/') + 1));
    FS.writeFile(DESK + name, bytesOf(content));
  }
  FS.writeFile('/call', bytesOf(JSON.stringify(call)));
  const worked = engine._adjutant_answer() !== 0;
  const bytes = FS.readFile('/reply');
  if (worked && call.command === 'save') return { reply: bytes };
  const text = new TextDecoder().decode(bytes);
  return worked ? { reply: JSON.parse(text) } : { trouble: text };
}

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  if ('engine' in data) {
    started = startFrom(data.engine);
    return;
  }
  try {
    if (started) self.postMessage(answer(await started, data));
  } catch (error) {
    self.postMessage({ trouble: error instanceof Error ? error.message : 'no reason was given' } satisfies FromWorker);
  }
};
