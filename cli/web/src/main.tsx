import { render } from 'preact';
import { Game } from './keeping/game';
import type { Model } from './keeping/model';
import type { Work, WorkOf } from './keeping/work';
import { navigation, type Place } from './navigation';
import { keepFocusIn } from './parts/focus';
import { Notice } from './parts/notices';
import { actOnce } from './parts/once';
import { Close } from './screens/close';
import { Club } from './screens/club';
import { Compare } from './screens/compare';
import { Home } from './screens/home';
import { Saves } from './screens/saves';
import { Scenario } from './screens/scenario';
import { Sheets } from './screens/sheets';
import { Workbench } from './workbench/workbench';

const isOf = <Kind extends Work['kind']>(kind: Kind, model: Model): model is Model<WorkOf<Kind>> =>
  model.work.kind === kind;

function Screen({ place }: { place: Place }) {
  if (place === 'home') return <Home />;
  if (place instanceof Game) return <Workbench game={place} />;
  if (isOf('close', place)) return <Close model={place} />;
  if (isOf('scenario', place)) return <Scenario model={place} />;
  if (isOf('saves', place)) return <Saves model={place} />;
  if (isOf('sheets', place)) return <Sheets model={place} />;
  if (isOf('compare', place)) return <Compare model={place} />;
  return isOf('club', place) && <Club model={place} />;
}

function App() {
  const { place, moves } = navigation.at.value;
  return (
    <>
      {place && <Screen key={moves} place={place} />}
      <Notice />
    </>
  );
}

// A file that is dropped wide of its mark must not take the page's place.
for (const name of ['dragover', 'drop'] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

const root = document.getElementById('app') ?? document.body;
render(<App />, root);
keepFocusIn(root);
actOnce();
navigation.start();
