/** The script of a battle's replay, which is a file of its own. `replay-file.ts` writes the rest. */
import { TURN_MILLISECONDS } from './playing';
import type { Replay } from './replay-file';
import { Stage, stackOf } from './stage';

const part = <E extends HTMLElement>(id: string): E => document.getElementById(id) as E;

const replay: Replay = JSON.parse(part('replay').textContent ?? '');
const stage = new Stage(part('stage'), replay);
const slider = part<HTMLInputElement>('turn');
let timer = 0;

function show(turn: number): void {
  const { svg = '', caption = '' } = replay.frames[turn] ?? {};
  slider.valueAsNumber = turn;
  stage.show(svg);
  part('caption').textContent = caption;
}

function play(isPlaying: boolean): void {
  window.clearInterval(timer);
  part('play').textContent = isPlaying ? 'Pause' : 'Play';
  const isAtEnd = (): boolean => slider.value === slider.max;
  if (isPlaying && isAtEnd()) show(0);
  const step = (): void => (isAtEnd() ? play(false) : show(slider.valueAsNumber + 1));
  timer = isPlaying ? window.setInterval(step, TURN_MILLISECONDS) : 0;
}

document.title = part('title').textContent = replay.title;
part('legend').innerHTML = replay.legend;
slider.max = String(replay.frames.length - 1);
slider.oninput = () => show(slider.valueAsNumber);
part('play').onclick = () => play(!timer);
part('in').onclick = () => stage.zoomBy(1.5);
part('out').onclick = () => stage.zoomBy(1 / 1.5);
part('stage').onkeydown = (event) => {
  if (stage.press(event.key)) event.preventDefault();
};
part('stage').onclick = ({ target }) => {
  const hex = stackOf(target);
  if (hex)
    part('here').textContent = stage
      .piecesAt(hex)
      .map((index) => replay.labels[index])
      .join('; ');
};
show(0);
